import type { PastRun } from "../../analysis/history/past-run.js";
import { setupName } from "../compare/describe-setup-change.js";
import { layOutTable, nameCell } from "../terminal/lay-out-table.js";
import { painter } from "../terminal/paint.js";
import { formatInterval, formatMean } from "../wording/numbers.js";
import { formatCount, translator } from "../wording/translator.js";
import { historyRows, statusName } from "./history-rows.js";

/** The newest `last` runs for a terminal, the newest at the bottom. */
export function formatHistory(history: PastRun[], last: number, screen: { width: number; colour: boolean }): string {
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
  return layOutTable(table, { width: screen.width, paint: painter(screen.colour), align: "left" }).join("\n");
}
