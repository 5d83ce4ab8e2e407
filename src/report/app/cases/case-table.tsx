import type { JSX } from "preact";
import { CAUSES } from "../../../diagnosis/causes.js";
import type { CaseRow, RowScore } from "../../html/page-data.js";
import { OUTCOME_NAMES } from "../../wording/names.js";
import { formatScore } from "../../wording/numbers.js";
import { manifest } from "../embedded-data.js";
import { Link } from "../link.js";
import { Badge, Marked, OUTCOME_TONES } from "../parts.js";
import { useView } from "../view.js";

export function CaseTable({ rows }: { rows: CaseRow[] }): JSX.Element {
  const { t, language, choices } = useView();
  const column = manifest.metrics.findIndex(({ name }) => name === choices.metric);
  const headings = {
    outcome: t("Outcome", "结果"),
    question: t("Question and answer", "问题与回答"),
    cause: t("Cause", "原因"),
    ...(column >= 0 ? { score: choices.metric } : {}),
    category: t("Category", "类别"),
    id: "ID",
  };
  const sort = choices.sort ?? (column >= 0 ? "score" : "outcome");
  return (
    <table class="case-table">
      <thead>
        <tr>
          {Object.entries(headings).map(([key, heading]) => (
            <th
              key={key}
              scope="col"
              aria-sort={sort === key ? "ascending" : sort === `-${key}` ? "descending" : undefined}
            >
              <Link to={{ sort: sort === key ? `-${key}` : key, page: undefined }}>{heading}</Link>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <td>
              <Marked tone={OUTCOME_TONES[row.outcome]}>{OUTCOME_NAMES[row.outcome][language]}</Marked>
            </td>
            <td class="asked">
              <Link to={{ case: row.id }}>{(row.question || row.id).slice(0, 300)}</Link>
              <span class="muted small">{row.answer?.slice(0, 300)}</span>
            </td>
            <td class="tags">
              {row.cause && <Badge tone={CAUSES[row.cause].stage}>{CAUSES[row.cause].title[language]}</Badge>}
              {row.errored && <Badge tone="warn">{t("Error", "出错")}</Badge>}
              {row.doubtful && <Badge tone="warn">{t("Doubtful label", "标注存疑")}</Badge>}
            </td>
            {column >= 0 && (
              <td>
                <ScoreValue score={row.scores[column]} />
              </td>
            )}
            <td class="name">{row.category}</td>
            <td class="name muted small">{row.id}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoreValue({ score }: { score: RowScore | undefined }): JSX.Element {
  const { t } = useView();
  if (typeof score === "number") return <b>{formatScore(score)}</b>;
  return score === "error" ? (
    <b class="toned warn">{t("error", "出错")}</b>
  ) : (
    <span class="muted">{t("n/a", "不适用")}</span>
  );
}
