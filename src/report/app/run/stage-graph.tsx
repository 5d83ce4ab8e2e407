import type { JSX } from "preact";
import { shorten } from "../../terminal/terminal-text.js";
import { formatDuration } from "../../wording/numbers.js";
import { manifest, summary } from "../embedded-data.js";
import { useView } from "../view.js";
import { layOutGraph, type PlacedStage } from "./lay-out-graph.js";

const [WIDTH, HEIGHT, COLUMN, ROW] = [140, 44, 184, 58];

const stages = layOutGraph(manifest.stages);
const left = ({ column }: PlacedStage): number => 1 + column * COLUMN;
const top = ({ row }: PlacedStage): number => 1 + row * ROW;

export function StageGraph(): JSX.Element {
  const { t } = useView();
  const medians = new Map(Object.entries(summary.latency).map(([name, { p50 }]) => [name, p50]));
  const slowest = Math.max(...medians.values());
  const width = Math.max(0, ...stages.map(left)) + WIDTH + 1;
  const height = Math.max(0, ...stages.map(top)) + HEIGHT + 1;
  const label = stages.map(({ name, needs }) => (needs.length > 0 ? `${needs.join(", ")} → ${name}` : name)).join("; ");
  return (
    <div class="scroll">
      <svg
        class="graph"
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width}px`, minWidth: `${width * 0.8}px` }}
        role="img"
        aria-label={`${t("Stages", "阶段")}: ${label}`}
      >
        {stages.flatMap((to) =>
          stages
            .filter(({ name }) => to.needs.includes(name))
            .map((from) => <path key={`${from.name} ${to.name}`} d={edge(from, to)} />),
        )}
        {stages.map((stage) => {
          const median = medians.get(stage.name);
          return (
            <g
              key={stage.name}
              class={median === slowest ? "slowest" : undefined}
              transform={`translate(${left(stage)} ${top(stage)})`}
            >
              <title>{stage.name}</title>
              <rect width={WIDTH} height={HEIGHT} rx={8} />
              <text x={WIDTH / 2} y={median === undefined ? 26 : 19}>
                {shorten(stage.name, 19)}
              </text>
              <text class="time" x={WIDTH / 2} y={35}>
                {median !== undefined && formatDuration(median)}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

function edge(from: PlacedStage, to: PlacedStage): string {
  const [x1, y1, x2, y2] = [left(from) + WIDTH, top(from) + HEIGHT / 2, left(to), top(to) + HEIGHT / 2];
  const bend = (COLUMN - WIDTH) / 2;
  return `M${x1} ${y1}H${x2 - 2 * bend}C${x2 - bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}`;
}
