import { FOREIGN_WORD, isEnglish } from "./is-english.js";
import { fMeasure } from "./overlap.js";
import { referenceMetric } from "./reference-metric.js";

/** rouge-score's tokens. They leave nothing of a Chinese text. */
const ENGLISH_TOKEN = /[a-z0-9]+/g;
const ANY_TOKEN = new RegExp(`${ENGLISH_TOKEN.source}|${FOREIGN_WORD.source}`, "gu");
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]+/g;
const MOST_TOKENS = 20_000;

/** F1 of the longest common subsequence with the closest reference, without stemming. */
export const rougeL = referenceMetric("rouge_l", (answer, references) => {
  const token = [answer, ...references].every(isEnglish) ? ENGLISH_TOKEN : ANY_TOKEN;
  const given = tokensOf(answer, token);
  const scores = references
    .map((reference) => tokensOf(reference, token))
    .map((wanted) => fMeasure(longestCommonSubsequence(given, wanted), given.length, wanted.length));
  return Math.max(...scores);
});

function tokensOf(text: string, token: RegExp): string[] {
  const narrow = text.replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  const tokens = narrow.toLowerCase().match(token) ?? [];
  if (tokens.length > MOST_TOKENS) {
    throw new Error(`rouge_l compares texts of up to ${MOST_TOKENS} words, and this one has ${tokens.length}.`);
  }
  return tokens;
}

function longestCommonSubsequence(first: string[], second: string[]): number {
  const row = new Uint32Array(second.length + 1);
  for (const token of first) {
    let diagonal = 0;
    for (let column = 1; column <= second.length; column++) {
      const above = row[column] ?? 0;
      row[column] = token === second[column - 1] ? diagonal + 1 : Math.max(above, row[column - 1] ?? 0);
      diagonal = above;
    }
  }
  return row[second.length] ?? 0;
}
