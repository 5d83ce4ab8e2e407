import { toSources, weigh } from "../overlap.js";
import { items, type Prompt } from "../prompt.js";

export function judgeReference(prompt: Prompt): unknown {
  const sentences = toSources(items(prompt, "answer"));
  const claims = items(prompt, "reference").map(({ id, text }) => {
    const { supportedBy, contradictedBy } = weigh(text, sentences);
    const verdict = supportedBy.length > 0 ? "covered" : contradictedBy.length > 0 ? "contradicted" : "missed";
    return { id, evidence: [...supportedBy, ...contradictedBy], reason: "By shared words", essential: true, verdict };
  });
  const has = (verdict: string): boolean => claims.some((claim) => claim.verdict === verdict);
  return { claims, grade: has("contradicted") ? "D" : has("missed") ? "A" : "C" };
}
