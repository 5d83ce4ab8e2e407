import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { MOST_CASES, MOST_MEGABYTES } from "../../html/page-data.js";
import { formatCount } from "../../wording/translator.js";
import { CaseDialog } from "../case/case-dialog.js";
import { manifest, rows, summary } from "../embedded-data.js";
import { LabelTools } from "../labels/label-tools.js";
import { reviewOrder } from "../labels/review-order.js";
import { useLabels } from "../labels/use-labels.js";
import { Card } from "../parts.js";
import { FILTERS, useView } from "../view.js";
import { CaseTable } from "./case-table.js";
import { Filters } from "./filters.js";
import { searchText, selectCases } from "./select-cases.js";

const PAGE_SIZE = 20;

export function CaseList(): JSX.Element {
  const { t, choices, choose } = useView();
  const selected = useMemo(
    () => selectCases(rows, manifest, choices),
    [...FILTERS.map((name) => choices[name]), choices.sort],
  );
  const labels = useLabels();
  // Ready before the first key is pressed, and after the first screen is drawn.
  useEffect(() => rows.forEach(searchText), []);
  const pages = Math.max(1, Math.ceil(selected.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(choices.page)) || 1));
  const [found, held, all] = [selected.length, rows.length, summary.cases].map(formatCount);
  const limit = formatCount(MOST_CASES);
  const turn = (to: number, text: string): JSX.Element => (
    <button type="button" class="control" disabled={to < 1 || to > pages} onClick={() => choose({ page: String(to) })}>
      {text}
    </button>
  );
  return (
    <Card
      id="cases"
      title={t("Cases", "用例")}
      tools={
        <div class="row">
          <p class="muted count" role="status">
            {t(`${found} of ${held}`, `${found} / ${held}`)}
          </p>
          <LabelTools labels={labels} />
        </div>
      }
    >
      {rows.length < summary.cases && (
        <p class="callout warn">
          {t(
            `This page lists the worst ${held} of ${all} cases: it holds at most ${limit} cases or ${MOST_MEGABYTES} MB. Its tables and charts count all ${all}, and cases.csv lists them.`,
            `本页只列出 ${all} 个用例中最差的 ${held} 个（上限为 ${limit} 个或 ${MOST_MEGABYTES} MB）。表格和图表仍统计全部用例，完整列表见 cases.csv。`,
          )}
        </p>
      )}
      <Filters />
      {selected.length > 0 ? (
        <CaseTable rows={selected.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      ) : (
        <p class="empty muted">{t("No case matches.", "没有符合条件的用例。")}</p>
      )}
      {pages > 1 && (
        <nav class="row pager" aria-label={t("Pages", "分页")}>
          {turn(page - 1, t("Previous page", "上一页"))}
          <span class="muted">
            {page} / {pages}
          </span>
          {turn(page + 1, t("Next page", "下一页"))}
        </nav>
      )}
      <CaseDialog among={choices.review ? reviewOrder().queue : selected} labels={labels} />
    </Card>
  );
}
