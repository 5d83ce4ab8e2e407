import type { Comparison, MovedCase } from "../../analysis/compare/comparison.js";
import type { Gate } from "../../analysis/summary.js";
import type { Language } from "../../text/language.js";
import { gateLines } from "../terminal/gate-lines.js";
import { layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter, type Style } from "../terminal/paint.js";
import { wrap } from "../terminal/terminal-text.js";
import { formatCount, translator } from "../wording/translator.js";
import { describeComparison } from "./describe-comparison.js";
import { differenceTable } from "./difference-table.js";

const MOST_CASES = 15;

interface Screen {
  width: number;
  colour: boolean;
  language: Language;
  everyCategory?: boolean;
}

/** One run against its baseline, for a terminal. */
export function formatComparison(comparison: Comparison, gate: Gate, screen: Screen): string {
  const { width, language } = screen;
  const [t, paint] = [translator(language), painter(screen.colour)];
  const say = (text: string, style?: Style, prefix?: string): string[] =>
    wrap(text, width, prefix).map((line) => paint(style, line));
  const table = differenceTable(comparison, t, screen.everyCategory).map((row, line) =>
    row.map((text) => nameCell(text, line === 0 ? "bold" : undefined)),
  );
  const list = (title: string, cases: MovedCase[]): string[] => {
    if (cases.length === 0) return [];
    const more = formatCount(cases.length - MOST_CASES);
    const rows = cases
      .slice(0, MOST_CASES)
      .map(({ id, cause, question = "" }) => [
        nameCell(`  ${id}`),
        nameCell(cause),
        nameCell(question, "dim", Math.max(20, width - 54)),
      ]);
    return [
      ...say(title, "bold"),
      ...layOutTable(rows, { width, paint, align: "left" }),
      ...(cases.length > MOST_CASES
        ? say(t(`and ${more} more: see --json`, `另有 ${more} 个，见 --json`), "dim", "  ")
        : []),
    ];
  };
  return [
    say(`${comparison.baselineId} → ${comparison.runId}`, "bold"),
    table.length > 1 ? layOutTable(table, { width, paint, align: "right" }) : [],
    list(t("Broke", "由通过变为失败"), comparison.broken),
    list(t("Mended", "由失败变为通过"), comparison.mended),
    describeComparison(comparison, language).flatMap((sentence) => say(sentence)),
    gateLines(gate, language, say),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
