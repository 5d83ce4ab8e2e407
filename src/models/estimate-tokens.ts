const WIDE = /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef]+/g;

/** About what current tokenizers give, without loading one. */
export function estimateTokens(text: string): number {
  const narrow = text.replace(WIDE, "").length;
  return Math.ceil(narrow / 4.3 + (text.length - narrow) * 0.8);
}

/** Fewer than any tokenizer gives: one for each word or short number, and one for two Chinese characters. */
function fewestTokens(text: string): number {
  const narrow = text.replace(WIDE, "");
  const words = narrow.match(/[\p{L}\p{M}]+|\d{1,3}/gu)?.length ?? 0;
  return words + (text.length - narrow.length) * 0.45;
}

/** Half of the smallest window in use. A lower count is a gateway's placeholder, as is a round one. */
const SMALLEST_CUT = 500;

/** Ollama drops part of a prompt that overflows its window and answers anyway. Only its token count shows that. */
export function wasPromptCut(prompt: string, tokensRead: number): boolean {
  if (tokensRead < SMALLEST_CUT || tokensRead % 100 === 0) return false;
  return tokensRead < estimateTokens(prompt) && tokensRead < fewestTokens(prompt);
}
