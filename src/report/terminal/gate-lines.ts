import type { Gate } from "../../analysis/summary.js";
import type { Language } from "../../text/language.js";
import { gateVerdict } from "../wording/gate-verdict.js";
import type { Style } from "./paint.js";

export type Say = (text: string, style?: Style, prefix?: string) => string[];

const STYLES = { good: "green", warn: "yellow", bad: "red", none: "dim" } as const;

export function gateLines(gate: Gate, language: Language, say: Say): string[] {
  const { name, tone } = gateVerdict(gate);
  return [
    ...say(name[language], STYLES[tone]),
    ...gate.findings.flatMap(({ message }) => say(message[language], undefined, "  - ")),
  ];
}
