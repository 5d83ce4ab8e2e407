import type { JSX } from "preact";
import { stageTable } from "../../wording/tables.js";
import { summary } from "../embedded-data.js";
import { FigureTable } from "../figure-table.js";
import { Bar, Card } from "../parts.js";
import { useView } from "../view.js";
import { StageGraph } from "./stage-graph.js";

export function Stages(): JSX.Element {
  const { t } = useView();
  const slowest = Math.max(...Object.values(summary.latency).map(({ p95 }) => p95));
  const bar = ([stage = ""]: string[]): JSX.Element | null => {
    const p95 = summary.latency[stage]?.p95;
    return p95 === undefined ? null : <Bar share={p95 / (slowest || 1)} />;
  };
  return (
    <Card
      title={t("Latency and cost by stage", "各阶段的耗时与费用")}
      hint={t(
        "Each case flows from left to right. The graph has median times, and the bars show p95.",
        "每个用例从左向右流经各阶段。图中的时间为中位数，横条表示 p95。",
      )}
    >
      <StageGraph />
      <FigureTable table={stageTable(summary, t)} pictureOf={bar} />
    </Card>
  );
}
