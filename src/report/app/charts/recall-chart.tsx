import type { JSX } from "preact";
import { formatScore } from "../../wording/numbers.js";
import { manifest, summary } from "../embedded-data.js";
import { Card } from "../parts.js";
import { useView } from "../view.js";
import { Plot, plotX, plotY } from "./plot.js";

export function RecallChart(): JSX.Element | null {
  const { t } = useView();
  const points = summary.recallByK;
  const deepest = points.at(-1)?.k;
  if (deepest === undefined) return null;
  const across = (k: number): number => (deepest === 1 ? 0.5 : (k - 1) / (deepest - 1));
  const every = deepest <= 12 ? 1 : 5 * Math.ceil(deepest / 50);
  const ticks = points
    .filter(({ k }) => k === 1 || k % every === 0)
    .map(({ k }) => ({ at: across(k), text: String(k) }));
  const series = [
    { key: "hit", name: t("Hit rate", "命中率"), kind: "none dashed" },
    { key: "recall", name: t("Recall", "召回率"), kind: "accent" },
  ] as const;
  const describe = ({ k, recall, hit }: (typeof points)[number]): string =>
    t(
      `k = ${k}: recall ${formatScore(recall)}, hit rate ${formatScore(hit)}`,
      `k = ${k}：召回率 ${formatScore(recall)}，命中率 ${formatScore(hit)}`,
    );
  const current = points.find(({ k }) => k === manifest.k);
  return (
    <Card title={t("Recall against k", "召回率随 k 的变化")} hint={current && describe(current)}>
      <Plot title={points.map(describe).join("; ")} ticks={ticks}>
        {current && (
          <line class="guide" x1={plotX(across(current.k))} x2={plotX(across(current.k))} y1={plotY(0)} y2={plotY(1)} />
        )}
        {series.map(({ key, kind }) => (
          <g key={key} class={`series ${kind}`}>
            <polyline points={points.map((point) => `${plotX(across(point.k))},${plotY(point[key])}`).join(" ")} />
            {points.map((point) => (
              <circle key={point.k} cx={plotX(across(point.k))} cy={plotY(point[key])} r={deepest > 20 ? 2 : 3.5}>
                <title>{describe(point)}</title>
              </circle>
            ))}
          </g>
        ))}
      </Plot>
      <p class="legend lines small">
        {series.toReversed().map(({ key, name, kind }) => (
          <span key={key} class={kind}>
            {name}
          </span>
        ))}
      </p>
    </Card>
  );
}
