import type { Gate } from "../../analysis/summary.js";
import type { Localized } from "../../text/language.js";
import { GATE_NAMES } from "./names.js";

const TONES = { pass: "good", review: "warn", fail: "bad", inconclusive: "warn" } as const;

/** A run that was held to nothing has not passed anything. */
export function gateVerdict({ status, rules }: Gate): { name: Localized; tone: "good" | "warn" | "bad" | "none" } {
  if (status === "pass" && rules === 0) return { name: { en: "No gate is set", zh: "未设置门禁" }, tone: "none" };
  return { name: GATE_NAMES[status], tone: TONES[status] };
}
