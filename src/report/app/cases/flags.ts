import type { Localized } from "../../../text/language.js";
import type { CaseRow } from "../../html/page-data.js";
import { movedCases } from "../baseline/moved-cases.js";

/** The filters that only a link sets. */
export const FLAGS = new Map<string | undefined, Localized & { holds(row: CaseRow): boolean | undefined }>([
  ["errored", { en: "With errors", zh: "有错误", holds: (row) => row.errored }],
  ["doubtful", { en: "Doubtful labels", zh: "标注存疑", holds: (row) => row.doubtful }],
  ["split", { en: "Split panel", zh: "评审有分歧", holds: (row) => row.split }],
  ["broken", { en: "Broke", zh: "由通过变为失败", holds: (row) => movedCases.get(row.id)?.way === "broken" }],
  ["mended", { en: "Mended", zh: "由失败变为通过", holds: (row) => movedCases.get(row.id)?.way === "mended" }],
]);
