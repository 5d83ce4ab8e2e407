import type { JSX } from "preact";
import { shorten } from "../../terminal/terminal-text.js";
import { formatDuration } from "../../wording/numbers.js";
import { manifest, summary } from "../embedded-data.js";
import { useView } from "../view.js";
import { type GraphNode, layOutGraph, mergeScoreStages } from "./lay-out-graph.js";

const [WIDTH, HEIGHT, COLUMN, ROW] = [136, 44, 184, 56];

const nodes = layOutGraph(mergeScoreStages(manifest.stages));
const stages = nodes.filter(({ passing }) => !passing);
const left = ({ column }: GraphNode): number => 1 + column * COLUMN;
const top = ({ row }: GraphNode): number => 1 + row * ROW;

export function StageGraph(): JSX.Element {
  const { t } = useView();
  const medians = new Map(Object.entries(summary.latency).map(([name, { p50 }]) => [name, p50]));
  const slowest = Math.max(...medians.values());
  const width = Math.max(0, ...nodes.map(left)) + WIDTH + 1;
  const height = Math.max(0, ...nodes.map(top)) + HEIGHT + 1;
  const edges = stages.flatMap(({ name, parents }) => parents.map((parent) => `${parent.name} → ${name}`));
  return (
    <div class="scroll">
      <svg
        class="graph"
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width}px`, minWidth: `${width * 0.75}px` }}
        role="img"
        aria-label={`${t("Stages", "阶段")}: ${edges.join("; ")}`}
      >
        <path d={nodes.flatMap((to) => to.parents.map((from) => edge(from, to))).join("")} />
        {stages.map((stage) => {
          const median = medians.get(stage.name);
          const kind = median === slowest ? "slowest" : undefined;
          return (
            <g key={stage.name} class={kind} transform={`translate(${left(stage)} ${top(stage)})`}>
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

function edge(from: GraphNode, to: GraphNode): string {
  const [x1, y1, x2, y2] = [left(from) + WIDTH, top(from) + HEIGHT / 2, left(to), top(to) + HEIGHT / 2];
  const middle = (x1 + x2) / 2;
  return `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}${to.passing ? `h${WIDTH}` : ""}`;
}
