import type { Gate } from "../../analysis/summary.js";
import type { NightEvent } from "./webhook.js";

type Alarm = "regression" | "outage" | undefined;

/** These fire on many quiet nights. They are in the report, and wake nobody. */
const QUIET_RULES = ["history", "unconfirmed"];

/** What a night has to announce, gravest first, and the alarm that then stands. A night with no gate did not finish. */
export function nightEvents(gate: Gate | undefined, standing: Alarm): { events: NightEvent[]; alarm: Alarm } {
  if (!gate || gate.status === "inconclusive") return { events: ["outage"], alarm: standing ?? "outage" };
  if (gate.status === "fail") return { events: ["regression"], alarm: "regression" };
  // A regression has not recovered just because it can no longer be measured.
  const isUnknown = standing === "regression" && gate.findings.some(({ rule }) => rule === "comparability");
  const events: NightEvent[] = standing && !isUnknown ? ["recovery"] : [];
  if (gate.findings.some(({ rule }) => !QUIET_RULES.includes(rule))) events.push("review");
  return { events, alarm: undefined };
}
