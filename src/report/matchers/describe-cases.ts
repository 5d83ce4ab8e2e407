import type { CaseResult } from "../../run/case-result.js";
import { detectLanguage } from "../../text/language.js";
import { printable } from "../terminal/terminal-text.js";

const MOST_CASES = 10;

/** The first few cases in full, each after a blank line, for a failed assertion's message. */
export function describeCases(results: CaseResult[]): string {
  const more = results.length > MOST_CASES ? [`and ${results.length - MOST_CASES} more`] : [];
  return [...results.slice(0, MOST_CASES).map(describeCase), ...more].map((text) => `\n\n${text}`).join("");
}

export function describeCase({ id, question, answer, diagnosis, evidence, errors = {} }: CaseResult): string {
  const claims = [
    ...(evidence.answer?.passagesUnknown ? [] : (evidence.answer?.claims ?? []))
      .filter(({ verdict }) => verdict !== "supported")
      .map(({ verdict, text, reason }) => `${verdict} claim: ${text}${reason ? ` (${reason})` : ""}`),
    ...(evidence.reference?.claims ?? [])
      .filter(({ verdict, essential }) => verdict === "contradicted" || (verdict === "missed" && essential))
      .map(({ verdict, text }) => `${verdict} in the reference: ${text}`),
  ];
  const details = [
    ...(answer === undefined ? [] : [`answer: ${answer}`]),
    ...(diagnosis.cause ? [`${diagnosis.cause}: ${diagnosis.evidence?.[detectLanguage(question)] ?? ""}`] : []),
    ...claims,
    ...Object.entries(errors).map(([stage, error]) => `error in ${stage}: ${error}`),
  ];
  return [`${id}: ${question}`, ...details].map(printable).join("\n  ");
}
