import type { SetupChange } from "../../analysis/compare/comparison.js";
import { setupChanges } from "../../analysis/compare/setup-changes.js";
import type { PastRun } from "../../analysis/history/past-run.js";
import type { Gate } from "../../analysis/summary.js";
import { counted, formatCount, type Translate } from "../wording/translator.js";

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

const MOST_UNFINISHED = 5;

/** They have no scores, and so no row, but a night that was lost must not go unseen. */
export function describeUnfinished(runIds: string[], t: Translate): string | undefined {
  if (runIds.length === 0) return undefined;
  const newest = [...(runIds.length > MOST_UNFINISHED ? ["…"] : []), ...runIds.slice(-MOST_UNFINISHED)];
  return t(
    `${counted(runIds.length, "run")} did not finish: ${newest.join(", ")}`,
    `${formatCount(runIds.length)} 次运行未完成：${newest.join("、")}`,
  );
}
