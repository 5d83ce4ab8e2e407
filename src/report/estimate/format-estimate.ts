import type { Usage } from "../../models/call.js";
import type { Language } from "../../text/language.js";
import { layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { wrap } from "../terminal/terminal-text.js";
import { stageTable } from "../wording/tables.js";
import { counted, translator } from "../wording/translator.js";

interface Estimate {
  pipeline: string;
  language: Language;
  cases: number;
  usage: Record<string, Usage>;
  currency: string;
}

export function formatEstimate(estimate: Estimate, { width, colour }: { width: number; colour: boolean }): string {
  const { pipeline, cases, usage, currency } = estimate;
  const t = translator(estimate.language);
  const heading = wrap(
    t(`Dry run of ${pipeline}: ${counted(cases, "case")}.`, `${pipeline} 试运行：${cases} 个用例。`),
    width,
  );
  if (Object.keys(usage).length === 0)
    return [...heading, t("It would send no model request.", "不会发出任何模型请求。")].join("\n");
  // A dry run has no latency, so those two columns go.
  const rows = stageTable({ latency: {}, usage, currency }, t).map(([stage = "", , , ...used]) =>
    [stage, ...used].map((text) => nameCell(text)),
  );
  const note = t(
    "Tokens are estimates. Text of a typical size stands in for a live system's. Retries and replays are not counted.",
    "token 数为估算值。被测系统的输出以典型长度的文字代替，未计入重试和重放。",
  );
  return [
    ...heading,
    "",
    ...layOutTable(rows, { width, paint: painter(colour), align: "right" }),
    "",
    ...wrap(note, width),
  ].join("\n");
}
