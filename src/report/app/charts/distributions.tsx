import type { JSX } from "preact";
import { counted } from "../../wording/translator.js";
import { describeTenth } from "../cases/filters.js";
import { manifest, summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { describeMetric } from "../overview/describe-metric.js";
import { Card, percent } from "../parts.js";
import { useView } from "../view.js";

export function Distributions(): JSX.Element | null {
  const { t } = useView();
  const charts = manifest.metrics
    .map((metric) => ({ ...metric, counts: summary.distributions[metric.name] ?? [] }))
    .filter(({ counts }) => counts.some((count) => count > 0));
  if (charts.length === 0) return null;
  return (
    <Card
      title={t("Score distributions", "得分分布")}
      hint={t(
        "Cases in each tenth from 0 to 1. Select a bar to see them.",
        "0 到 1 每个十分位区间内的用例数。点击柱子可查看用例。",
      )}
    >
      <div class="histograms">
        {charts.map(({ name, better, counts }) => (
          <figure key={name}>
            <div class="histogram">
              {counts.map((count, tenth) =>
                count === 0 ? (
                  <span key={tenth} />
                ) : (
                  <CasesLink
                    key={tenth}
                    class={(better === "higher" ? tenth < 5 : tenth >= 5) ? "none" : "accent"}
                    to={{ metric: name, tenth: String(tenth) }}
                    label={`${name} ${describeTenth(tenth)}: ${t(counted(count, "case"), `${count} 个用例`)}`}
                  >
                    {count < 1000 && <small>{count}</small>}
                    <span style={{ height: percent((0.75 * count) / Math.max(...counts)) }} />
                  </CasesLink>
                ),
              )}
            </div>
            <figcaption>
              <b>
                {name}
                {better === "lower" && " ↓"}
              </b>
              <span class="line muted small">{describeMetric(name, t)}</span>
            </figcaption>
          </figure>
        ))}
      </div>
    </Card>
  );
}
