import type { TokenChoice } from "../../models/clients.js";

/**
 * The probability that the model gave each value of these JSON fields, in the reply's order: that of the value's first
 * token, where the choice is made. Undefined where the endpoint gave none.
 */
export function fieldProbabilities(tokens: TokenChoice[] | undefined, fields: string[]): number[] | undefined {
  if (!tokens?.length) return undefined;
  const probabilityAt = tokens.flatMap(({ token, alternatives }) => {
    const chosen = alternatives.find((alternative) => alternative.token === token);
    return Array<number>(token.length).fill(chosen ? Math.min(1, Math.exp(chosen.logprob)) : 0);
  });
  const text = tokens.map(({ token }) => token).join("");
  const afterReasoning = Math.max(0, text.lastIndexOf("</think>"));
  const values = text.matchAll(new RegExp(String.raw`(?<!\\)"(?:${fields.join("|")})"\s*:\s*["\[]?`, "g"));
  return [...values]
    .filter(({ index }) => index >= afterReasoning)
    .map(({ 0: before, index }) => probabilityAt[index + before.length] ?? 0);
}

/** Evidence is as sure as its least sure verdict. */
export function confidenceIn(tokens: TokenChoice[] | undefined, fields: string[]): { confidence?: number } {
  const probabilities = fieldProbabilities(tokens, fields);
  return probabilities?.length ? { confidence: Math.min(...probabilities) } : {};
}
