import type { CaseResult } from "../../run/case-result.js";
import { BLOCKS, type CaseDetail, type CaseRow, type PageData } from "../html/page-data.js";

export type OpenCase = CaseRow & Omit<CaseDetail, "contexts"> & Pick<CaseResult, "contexts">;

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const { manifest, summary, rows }: PageData = JSON.parse(textOf(BLOCKS.report));

let details: string[] | undefined;
let passages: string | undefined;

/** A case in full. The document must have been read to its end. */
export function openCase(row: CaseRow): OpenCase {
  details ??= textOf(BLOCKS.details).split("\n");
  const detail: CaseDetail = JSON.parse(details[rows.indexOf(row)] ?? "");
  const contexts = detail.contexts?.map((passage) => ({ ...passage, text: passageText(passage.text) }));
  return { ...row, ...detail, contexts };
}

function passageText(key: number): string {
  passages ??= textOf(BLOCKS.passages);
  const prefix = `\n${key} `;
  const start = passages.indexOf(prefix) + prefix.length;
  return JSON.parse(passages.slice(start, passages.indexOf("\n", start)));
}
