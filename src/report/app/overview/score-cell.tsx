import type { JSX } from "preact";
import type { GroupSummary } from "../../../analysis/summary.js";
import { formatInterval, formatMean, formatSampleSize } from "../../wording/numbers.js";
import type { MetricRow } from "../../wording/tables.js";
import { counted } from "../../wording/translator.js";
import { summary } from "../embedded-data.js";
import { CasesLink } from "../link.js";
import { percent } from "../parts.js";
import { type Choices, useView } from "../view.js";

interface Props {
  row: MetricRow;
  group: GroupSummary;
  groupName: string;
  filter: Choices;
}

/** A group that is this close to the whole run gets no tint, so that the weak ones stand out. */
const UNTINTED = 0.05;

export function ScoreCell({ row, group, groupName, filter }: Props): JSX.Element {
  const { t } = useView();
  const figures = row.of(group);
  const { mean, low, high, scored, notApplicable, errors } = figures;
  if (mean === null && errors === 0) {
    return (
      <td class="nothing" title={t("Not applicable", "不适用")}>
        –
      </td>
    );
  }
  const [value, interval] = [formatMean(figures, t), formatInterval(figures)];
  const counts = t(
    `${scored} scored, ${notApplicable} not applicable, ${counted(errors, "error")}`,
    `${scored} 个已评分，${notApplicable} 个不适用，${errors} 个出错`,
  );
  // Against the whole run, not against 1: a precision@5 of 0.2 may be the best that can be had.
  const shortfall = mean === null ? 0 : ((row.of(summary).mean ?? mean) - mean) * (row.lowerIsBetter ? -1 : 1);
  return (
    <td style={{ "--weakness": percent(shortfall > UNTINTED ? Math.min(0.22, 0.04 + shortfall / 2) : 0) }}>
      <CasesLink
        class="cell"
        to={{ ...filter, metric: row.metric }}
        label={`${row.label}, ${groupName}: ${value}${interval && ` (${interval})`}; ${counts}`}
      >
        <b class={mean === null ? "toned warn" : undefined}>{value}</b>
        <span class="muted small">{interval}</span>
        <span class={errors > 0 ? "toned warn small" : "muted small"}>
          {errors > 0 && "⚠ "}
          {formatSampleSize(figures)}
        </span>
        {mean !== null && low !== null && high !== null && (
          <span class="interval">
            <span style={{ left: percent(low), right: percent(1 - high) }} />
            <i style={{ left: percent(mean) }} />
          </span>
        )}
      </CasesLink>
    </td>
  );
}
