import type { JudgedCase } from "../../analysis/calibration/judged-cases.js";
import type { Case } from "../../dataset/case.js";
import { BYTE_ORDER_MARK, csvRow } from "../csv/csv-row.js";

type SheetRow = JudgedCase &
  Pick<Partial<Case>, "reference" | "contexts" | "grounding" | "history"> & { sampled: boolean };

const HEADER = [
  "id",
  "label",
  "rater",
  "question",
  "answer",
  "reference",
  "passages",
  "history",
  "sampled",
  "reviewKey",
];

/** The judge's verdict is left out, so that it sways nobody. The key survives a spreadsheet that turns 007 into 7. */
export function reviewSheet(rows: readonly SheetRow[]): string {
  const lines = rows.map(({ id, question, answer, reference, contexts = [], grounding = [], history = [], ...row }) => {
    const passages = [contexts.map(({ text }) => text), grounding]
      .flat()
      .map((text, place) => `[${place + 1}] ${text}`);
    const turns = history.map(({ role, content }) => `${role}: ${content}`);
    const key = `k${row.draw}-${row.answerFingerprint}`;
    return [id, "", "", question, answer, reference, passages.join("\n\n"), turns.join("\n"), row.sampled, key];
  });
  return BYTE_ORDER_MARK + [HEADER, ...lines].map(csvRow).join("");
}
