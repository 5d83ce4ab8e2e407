import type { Gate } from "../../analysis/summary.js";
import type { Localized } from "../../text/language.js";
import { GATE_NAMES } from "./names.js";

const TONES = { pass: "good", review: "warn", fail: "bad", inconclusive: "warn" } as const;
const NO_GATE: Localized = { en: "No gate is set", zh: "未设置门禁" };
const NO_BASELINE: Localized = { en: "No baseline yet", zh: "尚无基线" };

/** A run that was held to nothing has not passed anything. */
export function gateVerdict({ status, rules, awaitsBaseline }: Gate): {
  name: Localized;
  tone: "good" | "warn" | "bad" | "none";
} {
  if (status === "pass" && rules === 0) return { name: awaitsBaseline ? NO_BASELINE : NO_GATE, tone: "none" };
  return { name: GATE_NAMES[status], tone: TONES[status] };
}
