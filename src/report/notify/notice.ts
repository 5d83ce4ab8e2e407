import type { Comparison, MovedCase } from "../../analysis/compare/comparison.js";
import type { Summary } from "../../analysis/summary.js";
import type { Language } from "../../text/language.js";
import { redactSecrets } from "../../text/redact.js";
import { describeComparison } from "../compare/describe-comparison.js";
import { describeOutcomes } from "../wording/findings.js";
import { translator } from "../wording/translator.js";
import type { NightEvent } from "./webhook.js";

/** What a night has to tell. A night that did not finish has an error in place of a summary. */
export interface Notice {
  event: NightEvent;
  pipeline: string;
  language: Language;
  summary?: Summary;
  /** Where the report is: a path or a link. */
  report?: string;
  error?: string;
}

const MOST_CASES = 5;

/** A title, then the lines that matter most first, since some services cut a message short. */
export function noticeText(notice: Notice, caseText: boolean): string {
  const { event, pipeline, language, summary, report, error } = notice;
  const t = translator(language);
  const titles: Record<NightEvent, string> = {
    regression: t("regression", "质量回退"),
    review: t("review needed", "需人工复核"),
    outage: t("outage, no verdict", "评测中断，没有结论"),
    recovery: t("recovered", "已恢复"),
  };
  const stopped = t(
    "The run did not finish, so nothing is known about quality. The scheduler's log has the reason.",
    "评测未能完成，无法判断质量。原因见调度日志。",
  );
  const comparison = summary?.comparison;
  const lines = [
    `ragtriage · ${pipeline} · ${titles[event]}`,
    ...(summary ? [describeOutcomes(summary, language)] : [stopped]),
    ...(report ? [t(`Report: ${report}`, `报告：${report}`)] : []),
    ...(summary?.gate.findings.map(({ message }) => `- ${message[language]}`) ?? []),
    ...(comparison ? describeComparison(comparison, language) : []),
    // A service's error may quote the request, and so a case.
    ...(caseText && error ? [error] : []),
    ...(caseText ? firstBroken(comparison).map(({ id, cause, question }) => `${id} (${cause}): ${question}`) : []),
  ];
  return redactSecrets(lines.join("\n"));
}

/** The body of a plain JSON webhook. */
export function noticeData(notice: Notice, caseText: boolean): Record<string, unknown> {
  const { event, pipeline, language, summary, report } = notice;
  const comparison = summary?.comparison;
  return {
    event,
    pipeline,
    text: noticeText(notice, caseText),
    runId: summary?.runId,
    status: summary?.gate.status ?? "inconclusive",
    passRate: summary?.passRate,
    findings: summary?.gate.findings.map(({ rule, effect, message }) => ({ rule, effect, message: message[language] })),
    baselineId: comparison?.baselineId,
    broken: comparison?.broken.length,
    mended: comparison?.mended.length,
    cases: caseText ? firstBroken(comparison) : undefined,
    report,
  };
}

function firstBroken(comparison: Comparison | undefined): MovedCase[] {
  return comparison?.broken.slice(0, MOST_CASES) ?? [];
}
