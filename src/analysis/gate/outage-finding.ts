import type { GateFinding } from "../summary.js";

const MOST_ERRORED_PERCENT = 5;

/** `runId` names the run, when it is not the one being gated. */
export function outageFinding(errored: number, cases: number, runId?: string): GateFinding | undefined {
  if (errored * 100 <= cases * MOST_ERRORED_PERCENT) return undefined;
  const [en, zh] = runId ? [` in ${runId}`, `${runId} 的 `] : ["", ""];
  return {
    rule: "errors",
    effect: "inconclusive",
    message: {
      en: `${errored} of ${cases} cases errored${en}. That is over ${MOST_ERRORED_PERCENT}%, so the scores prove nothing either way.`,
      zh: `${zh}${cases} 个用例中有 ${errored} 个出错，超过 ${MOST_ERRORED_PERCENT}%，无法据此下结论。`,
    },
  };
}
