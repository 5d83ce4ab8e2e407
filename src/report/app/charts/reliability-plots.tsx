import type { JSX } from "preact";
import type { Reliability } from "../../../analysis/calibration/reliability.js";
import { formatInterval, formatScore } from "../../wording/numbers.js";
import { counted, formatCount } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { Card } from "../parts.js";
import { useView } from "../view.js";
import { Plot, plotX, plotY } from "./plot.js";

const TICKS = [0, 0.25, 0.5, 0.75, 1].map((at) => ({ at, text: at.toFixed(2) }));

export function ReliabilityPlots(): JSX.Element {
  const { t } = useView();
  const { system, judge } = summary.calibration ?? {};
  return (
    <>
      {system && (
        <ReliabilityPlot
          title={t("Is the system's confidence right?", "系统的置信度准吗？")}
          measure={t("share that passed", "通过率")}
          reliability={system}
        />
      )}
      {judge && (
        <ReliabilityPlot
          title={t("Is the judge's confidence right?", "评审的置信度准吗？")}
          measure={t("share that people agreed with", "与人工一致的比例")}
          reliability={judge}
        />
      )}
    </>
  );
}

interface Props {
  title: string;
  measure: string;
  reliability: Reliability;
}

function ReliabilityPlot({ title, measure, reliability: { error, cases, bins } }: Props): JSX.Element {
  const { t } = useView();
  const describe = (bin: Reliability["bins"][number]): string =>
    `${t("confidence", "置信度")} ${formatScore(bin.confidence)}: ${measure} ${formatScore(bin.accuracy)} (${formatInterval(bin)}), n=${bin.cases}`;
  return (
    <Card
      title={title}
      hint={t(
        `Expected calibration error ${formatScore(error)}, over ${counted(cases, "case")}`,
        `期望校准误差 ${formatScore(error)}，基于 ${formatCount(cases)} 个用例`,
      )}
    >
      <Plot title={bins.map(describe).join("; ")} ticks={TICKS}>
        <line class="guide" x1={plotX(0)} y1={plotY(0)} x2={plotX(1)} y2={plotY(1)} />
        {bins.map((bin) => (
          <g key={bin.confidence} class="series accent">
            <title>{describe(bin)}</title>
            <polyline points={[bin.low, bin.high].map((end) => `${plotX(bin.confidence)},${plotY(end)}`).join(" ")} />
            <circle cx={plotX(bin.confidence)} cy={plotY(bin.accuracy)} r={4} />
          </g>
        ))}
      </Plot>
      <p class="muted small">
        {t(
          `Across: confidence. Up: the ${measure}, with its 95% interval. Below the diagonal is overconfident.`,
          `横轴为置信度，纵轴为${measure}及其 95% 置信区间。落在对角线下方表示过于自信。`,
        )}
      </p>
    </Card>
  );
}
