import type { PastRun } from "../../analysis/history/past-run.js";
import { setupName } from "../compare/describe-setup-change.js";
import { layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { wrap } from "../terminal/terminal-text.js";
import { formatInterval, formatMean } from "../wording/numbers.js";
import { formatCount, translator } from "../wording/translator.js";
import { describeUnfinished, historyRows, statusName } from "./history-rows.js";

/** The newest `last` runs for a terminal, the newest at the bottom. */
export function formatHistory(
  { runs: history, unfinished }: { runs: PastRun[]; unfinished: string[] },
  last: number,
  screen: { width: number; colour: boolean },
): string {
  const t = translator(history.at(-1)?.language ?? "en");
  const heading = [
    t("run", "运行"),
    t("gate", "门禁"),
    t("cases", "用例"),
    t("pass rate", "通过率"),
    t("changed", "变更"),
  ];
  const rows = historyRows(history)
    .slice(-last)
    .map(({ run, changes }) => [
      nameCell(run.runId, undefined, screen.width),
      nameCell(statusName(run, t), run.status === "fail" ? "red" : undefined),
      nameCell(formatCount(run.cases)),
      [{ text: formatMean(run.pass, t) }, { text: ` ${formatInterval(run.pass)}`, style: "dim" as const }],
      nameCell(changes.map(({ what }) => setupName(what, t)).join(", "), undefined, 48),
    ]);
  const table = [heading.map((text) => nameCell(text, "bold")), ...rows];
  const paint = painter(screen.colour);
  const lost = describeUnfinished(unfinished, t);
  return [
    ...layOutTable(table, { width: screen.width, paint, align: "left" }),
    ...(lost ? wrap(lost, screen.width).map((line) => paint("yellow", line)) : []),
  ].join("\n");
}
