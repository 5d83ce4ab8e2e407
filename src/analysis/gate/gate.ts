import type { UngatedSummary } from "../summarise.js";
import type { Gate, GateFinding } from "../summary.js";

const MOST_ERRORED = 0.05;

export function gate(summary: UngatedSummary, { minPassRate }: { minPassRate?: number }): Gate {
  const { erroredCases, cases, passRate } = summary;
  const verdict = (status: Gate["status"], finding: GateFinding): Gate => ({ status, findings: [finding] });
  if (erroredCases > MOST_ERRORED * cases) {
    const message = {
      en: `${erroredCases} of ${cases} cases errored.`,
      zh: `${cases} 个用例中有 ${erroredCases} 个出错。`,
    };
    return verdict("inconclusive", { effect: "inconclusive", message });
  }
  if (minPassRate === undefined) return { status: "pass", findings: [] };
  if (passRate === null) {
    const message = { en: "No case was scored, so there is no pass rate.", zh: "没有已评分的用例，因此没有通过率。" };
    return verdict("inconclusive", { effect: "inconclusive", message });
  }
  if (passRate >= minPassRate) return { status: "pass", findings: [] };
  const message = { en: `The pass rate is below ${minPassRate}.`, zh: `通过率低于 ${minPassRate}。` };
  return verdict("fail", { effect: "block", message });
}
