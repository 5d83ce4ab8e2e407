import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GroupSummary } from "../../../analysis/summary.js";
import { shorten } from "../../terminal/terminal-text.js";
import { metricRows, weakestGroups } from "../../wording/tables.js";
import { counted, formatCount } from "../../wording/translator.js";
import { manifest, summary } from "../embedded-data.js";
import { Card } from "../parts.js";
import { type Choices, useView } from "../view.js";
import { describeMetric } from "./describe-metric.js";
import { ScoreCell } from "./score-cell.js";

const GROUPS_AT_A_TIME = 12;

export function ScoreMatrix(): JSX.Element {
  const { t } = useView();
  const [shown, setShown] = useState(GROUPS_AT_A_TIME);
  const [field, setField] = useState<string>();
  const groups = field === undefined ? summary.categories : (summary.groups[field] ?? {});
  const total = Object.keys(groups).length;
  const columns: { name: string; group: GroupSummary; filter: Choices }[] = [
    ...(total === 1 && field === undefined ? [] : [{ name: t("All", "全部"), group: summary, filter: {} }]),
    ...weakestGroups(groups, shown).map(([name, group]) => ({
      name,
      group,
      filter: field === undefined ? { category: name } : { field, value: name },
    })),
  ];
  // A narrow table has room to say what each metric means.
  const roomy = columns.length <= 3;
  const fields = Object.keys(summary.groups);
  const switches = fields.length > 0 && (
    <div class="row">
      {[undefined, ...fields].map((each) => (
        <button key={each} type="button" class="control" aria-pressed={each === field} onClick={() => setField(each)}>
          {each ?? t("category", "类别")}
        </button>
      ))}
    </div>
  );
  return (
    <Card
      id="scores"
      title={
        field === undefined ? t("Scores by category", "各类别得分") : t(`Scores by ${field}`, `按 ${field} 分组的得分`)
      }
      hint={t(
        "Each mean with its 95% interval and the number of cases scored. Select one to see its cases.",
        "每格为均值、95% 置信区间和已评分的用例数。点击可查看对应的用例。",
      )}
      tools={switches}
    >
      <div class="scroll">
        <table class="matrix">
          <thead>
            <tr>
              <th scope="col">{t("Metric", "指标")}</th>
              {columns.map(({ name, group }, index) => (
                <th key={index} scope="col">
                  <b title={name}>{shorten(name, 24)}</b>{" "}
                  {t(counted(group.cases, "case"), `${formatCount(group.cases)} 个`)}
                </th>
              ))}
              {roomy && <td class="meaning" />}
            </tr>
          </thead>
          <tbody>
            {metricRows(manifest, t).map((row) => (
              <tr key={row.label}>
                <th scope="row" title={describeMetric(row.metric, t)}>
                  {row.label.split(/(?<=[_.])/).map((piece, index) => [piece, <wbr key={index} />])}
                  {row.lowerIsBetter && <span class="muted">&nbsp;↓</span>}
                </th>
                {columns.map(({ name, group, filter }, index) => (
                  <ScoreCell key={index} row={row} group={group} groupName={name} filter={filter} />
                ))}
                {roomy && <td class="meaning muted small">{describeMetric(row.metric, t)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="row muted small">
        {t(
          "↓ Lower is better. – Not applicable. Red: over 0.05 worse than the whole run.",
          "↓ 越低越好。– 不适用。红色：比整体差 0.05 以上。",
        )}
        {total > shown && (
          <button type="button" class="control" onClick={() => setShown(shown + GROUPS_AT_A_TIME)}>
            {t(
              `These are the weakest ${shown} of ${total}. Show more`,
              `这是 ${total} 组中最差的 ${shown} 组，显示更多`,
            )}
          </button>
        )}
      </p>
    </Card>
  );
}
