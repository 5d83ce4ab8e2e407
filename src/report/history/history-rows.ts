import type { SetupChange } from "../../analysis/compare/comparison.js";
import { setupChanges } from "../../analysis/compare/setup-changes.js";
import type { PastRun } from "../../analysis/history/past-run.js";
import type { Gate } from "../../analysis/summary.js";
import type { Translate } from "../wording/translator.js";

/** A run, with what changed since the one before it. */
export interface HistoryRow {
  run: PastRun;
  changes: SetupChange[];
}

export function historyRows(history: PastRun[]): HistoryRow[] {
  return history.map((run, index) => ({ run, changes: setupChanges(history[index - 1] ?? run, run) }));
}

export function statusName({ status, rules, accepted }: PastRun, t: Translate): string {
  const names: Record<Gate["status"], string> = {
    pass: rules === 0 ? t("no gate", "无门禁") : t("pass", "通过"),
    review: t("review", "需复核"),
    fail: t("fail", "未通过"),
    inconclusive: t("inconclusive", "无法判定"),
  };
  return names[status] + (accepted ? t(", accepted", "，已接受") : "");
}
