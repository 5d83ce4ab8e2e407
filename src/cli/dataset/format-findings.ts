import { printable } from "../../report/terminal/terminal-text.js";
import { counted, translator } from "../../report/wording/translator.js";
import {
  type AuditedCase,
  type DatasetAudit,
  FEWEST_CASES,
  FEWEST_RUNS,
} from "../../workflows/dataset/audit-dataset.js";
import type { DatasetCheck } from "../../workflows/dataset/check-dataset.js";
import { joinBlocks, listLines, readingLines, tableLines } from "./print.js";

export function formatCheck(check: DatasetCheck): string {
  const { language, cases, fingerprint, missingLabels } = check;
  const t = translator(language);
  const headings = [
    t("category", "类别"),
    t("cases", "用例"),
    t("out of scope", "超纲"),
    t("with reference", "有参考答案"),
    t("with labels", "有相关性标注"),
  ];
  return joinBlocks([
    [
      printable(check.name) +
        t(`: ${counted(cases, "case")}, version ${fingerprint}`, `：${cases} 个用例，版本 ${fingerprint}`),
    ],
    readingLines(check.columns, check.notices, language),
    tableLines([
      headings,
      ...check.categories.map((row) => [
        row.category,
        row.cases,
        row.outOfScope,
        row.withReference,
        row.withRelevanceLabels,
      ]),
    ]),
    listLines(
      t("Duplicate questions", "重复的问题"),
      check.duplicates.map(({ ids, question }) => `${ids.join(", ")}  ${question}`),
      language,
    ),
    missingLabels
      ? listLines(
          t("Labels that the corpus lacks", "语料中找不到的标注"),
          missingLabels.map(({ id, label }) => `${id}  ${label}`),
          language,
        )
      : [t("Add --corpus to check the labels against it.", "加上 --corpus 可核对标注是否在语料中。")],
  ]);
}

export function formatAudit(audit: DatasetAudit): string {
  const { language, cases, runs, untouchedDocuments } = audit;
  const t = translator(language);
  const list = (heading: string, items: AuditedCase[]): string[] =>
    listLines(
      heading,
      items.map(({ id, outcomes, question }) => `${id}  ${outcomes}  ${question}`),
      language,
    );
  const patterns = [
    list(t("Always pass, so they tell little", "一直通过，区分度低"), audit.alwaysPass),
    list(t("Always fail: a standing fault, or a wrong label", "一直失败：问题未修复，或标注有误"), audit.alwaysFail),
    list(t("Flip between pass (P) and fail (F)", "在通过（P）与失败（F）之间反复"), audit.flipping),
  ];
  const tooFew = t(
    `Finding cases that always pass or that flip takes ${FEWEST_RUNS} runs with the same checks. --out names the folder of runs.`,
    `至少要有 ${FEWEST_RUNS} 次检查项相同的运行，才能找出一直通过或反复的用例。--out 指定运行所在的目录。`,
  );
  return joinBlocks([
    [
      printable(audit.name) +
        t(`: ${counted(cases, "case")}, ${counted(runs.length, "run")}`, `：${cases} 个用例，${runs.length} 次运行`),
    ],
    ...(runs.length < FEWEST_RUNS ? [[tooFew]] : patterns),
    listLines(
      t("Doubtful labels", "标注存疑"),
      audit.doubtful.map(({ id, doubts }) => `${id}  ${doubts[0]?.[language]}`),
      language,
    ),
    listLines(
      t(`Categories with under ${FEWEST_CASES} cases`, `不足 ${FEWEST_CASES} 个用例的类别`),
      audit.thinCategories.map((thin) => `${thin.category}  ${thin.cases}`),
      language,
    ),
    untouchedDocuments
      ? listLines(t("Documents that no case touches", "没有用例涉及的文档"), untouchedDocuments, language)
      : [t("Add --corpus to find documents that no case touches.", "加上 --corpus 可找出没有用例涉及的文档。")],
  ]);
}
