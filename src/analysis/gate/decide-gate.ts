import type { UngatedSummary } from "../summarise.js";
import type { Gate, GateFinding } from "../summary.js";
import { comparisonFindings } from "./comparison-findings.js";
import type { GateSettings } from "./gate-settings.js";
import { historyFindings, type PassRates } from "./history-findings.js";
import { limitFindings } from "./limit-findings.js";
import { outageFinding } from "./outage-finding.js";
import type { ResolvedLimit } from "./resolve-limits.js";

interface GateRules {
  settings: GateSettings;
  limits: ResolvedLimit[];
  /** Earlier passing runs on the same cases, judge and checks, oldest first. */
  earlier?: PassRates[];
  /** What was found outside the run's own results, such as a judge that drifted. */
  findings?: GateFinding[];
}

export function decideGate(summary: UngatedSummary, rules: GateRules): Gate {
  const { comparison } = summary;
  const { settings, limits, earlier = [], findings = [] } = rules;
  const count = limits.length + (comparison ? 1 : 0);
  // What is left after an outage is no fair sample, so no other rule is applied to it.
  const outage = outageFinding(summary.erroredCases, summary.cases);
  if (outage) return gateOf([outage], count);
  const found = [
    ...limitFindings(summary, limits),
    ...(comparison ? comparisonFindings(comparison, settings) : []),
    ...findings,
  ];
  const explained = found.some(({ rule }) => rule === "regression" || rule === "unconfirmed");
  return gateOf([...found, ...(explained ? [] : historyFindings(summary, earlier))], count);
}

const STATUSES = { block: "fail", inconclusive: "inconclusive", review: "review" } as const;

/** The gravest finding comes first, and decides. */
export function gateOf(found: GateFinding[], rules: number): Gate {
  const findings = Object.keys(STATUSES).flatMap((effect) => found.filter((finding) => finding.effect === effect));
  return { status: findings[0] ? STATUSES[findings[0].effect] : "pass", findings, rules };
}
