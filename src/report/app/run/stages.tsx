import type { JSX } from "preact";
import { stageTable } from "../../wording/tables.js";
import { summary } from "../embedded-data.js";
import { Bar, Card } from "../parts.js";
import { useView } from "../view.js";
import { StageGraph } from "./stage-graph.js";

export function Stages(): JSX.Element {
  const { t } = useView();
  const [headings = [], ...rows] = stageTable(summary, t);
  const slowest = Math.max(...Object.values(summary.latency).map(({ p95 }) => p95));
  return (
    <Card
      title={t("Latency and cost by stage", "各阶段的耗时与费用")}
      hint={t(
        "Each case flows from left to right. Times in the graph are medians.",
        "每个用例从左向右流经各阶段，图中的时间为中位数。",
      )}
    >
      <StageGraph />
      {rows.length > 0 && (
        <div class="scroll">
          <table class="figures">
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map(([stage = "", ...cells]) => {
                const p95 = summary.latency[stage]?.p95;
                return (
                  <tr key={stage}>
                    <th scope="row">{stage}</th>
                    {cells.map((cell, column) => (
                      <td key={column}>{cell}</td>
                    ))}
                    <td class="accent trailing-bar" title="p95">
                      {p95 !== undefined && <Bar share={p95 / (slowest || 1)} />}
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      )}
    </Card>
  );
}
