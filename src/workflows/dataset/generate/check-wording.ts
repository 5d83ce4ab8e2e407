import { share } from "../../../stats/share.js";
import { contentWords } from "../../../text/content-words.js";
import { detectLanguage } from "../../../text/language.js";
import type { Rejection } from "./kinds.js";
import type { Candidate } from "./write-candidate.js";

const POINTS_AT_ITS_SOURCE =
  /\b(the|this|these|both|first|second|given|provided) (passages?|text|excerpt|paragraph|sentences?|context)\b|\b(passage|sentence) \d|\bthis (document|section|article)\b|\bmentioned\b|\[\d+\]|文中|上文|本文|上述|根据(材料|段落|文本)|(该|本|这个?|两个|第.个?)段落|段落 ?\d/i;
/** Of a paraphrase's content words, the share that its quotations may have too. */
const MOST_COPIED = 0.6;
/** Of the reference's content words, those not in the question: the share that its quotations must have. */
const LEAST_QUOTED = 0.5;

/** The checks that cost no request. */
export function checkWording(candidate: Candidate): Rejection | undefined {
  const { kind, language, sources, question, reference, falseStatement } = candidate;
  const asked = contentWords(question);
  const answered = contentWords(reference);
  if (asked.length === 0 || (kind !== "near-miss" && answered.length === 0)) return "empty";
  if (detectLanguage(question) !== language) return "wrong language";
  if (POINTS_AT_ITS_SOURCE.test(question) || POINTS_AT_ITS_SOURCE.test(reference)) return "does not stand alone";
  if (kind === "near-miss") return undefined;

  const used = usedQuotations(candidate);
  const quoted = new Set(used.flatMap(({ text }) => contentWords(text)));
  const known = new Set(sources.flatMap(({ text, documentName }) => contentWords(`${documentName ?? ""}\n${text}`)));
  // A weak model repeats the example in its prompt, whatever the passage says.
  if (kind !== "paraphrased" && !asked.some((word) => known.has(word))) return "does not use its passages";
  const told = answered.filter((word) => !asked.includes(word));
  if (told.length === 0) return "gives its answer away";
  if (told.some((word) => /^\d/.test(word) && !known.has(word))) return "reference not supported";
  if (share(told, (word) => quoted.has(word)) < LEAST_QUOTED) return "does not use its passages";
  if (kind === "two-passage" && new Set(used.map(({ chunk }) => chunk)).size < 2) return "does not use its passages";
  if (kind === "ambiguous" && used.length < 2) return "does not use its passages";
  if (kind === "paraphrased" && share(asked, (word) => quoted.has(word)) > MOST_COPIED) return "copies the passage";
  if (kind === "false-premise") {
    const changed = contentWords(falseStatement ?? "").filter((word) => !quoted.has(word));
    if (!changed.some((word) => asked.includes(word))) return "premise is not false";
  }
  return undefined;
}

/** Models cite generously, and a sentence that adds nothing to the reference would be a wrong label. */
export function usedQuotations({ question, reference, quotations }: Candidate): Candidate["quotations"] {
  const asked = new Set(contentWords(question));
  const untold = new Set(contentWords(reference).filter((word) => !asked.has(word)));
  const scored = quotations.map((quotation) => ({ quotation, words: contentWords(quotation.text) }));
  const gain = (words: string[]): number => new Set(words.filter((word) => untold.has(word))).size;
  const used = new Set<Candidate["quotations"][number]>();
  for (const { quotation, words } of scored.sort((a, b) => gain(b.words) - gain(a.words))) {
    if (gain(words) > 0) used.add(quotation);
    for (const word of words) untold.delete(word);
  }
  return quotations.filter((quotation) => used.has(quotation));
}
