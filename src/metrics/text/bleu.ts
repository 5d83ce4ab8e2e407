import { isEnglish } from "./is-english.js";
import { clippedMatches } from "./overlap.js";
import { referenceMetric } from "./reference-metric.js";

const LONGEST_GRAM = 4;
const ENTITIES = Object.entries({ "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" });
/** Chinese characters, and the punctuation and full-width forms that go with them. */
const CHINESE = /[\p{sc=Han}\u2001-\u2a6d\u3000-\u303f\ufe30-\ufe4f\uff00-\uffef]/gu;

/**
 * Sentence BLEU from 0 to 1: the geometric mean of the 1- to 4-gram precisions, times a penalty for brevity.
 * The settings are sacreBLEU's: letter case counts, an answer under four words uses the orders that it has, and
 * each order with no match earns half of what the one before did.
 */
export const bleu = referenceMetric("bleu", (answer, references) => {
  const tokensOf = [answer, ...references].every(isEnglish) ? englishTokens : chineseTokens;
  const given = tokensOf(answer);
  const wanted = references.map(tokensOf);
  const orders = Math.min(LONGEST_GRAM, given.length);
  let logSum = 0;
  let credit = 1;
  for (let order = 1; order <= orders; order++) {
    const grams = nGrams(given, order);
    const matches = clippedMatches(
      grams,
      wanted.map((tokens) => nGrams(tokens, order)),
    );
    if (matches === 0 && order === 1) return 0;
    if (matches === 0) credit /= 2;
    logSum += Math.log((matches || credit) / grams.length);
  }
  return orders === 0 ? 0 : brevityPenalty(given.length, wanted) * Math.exp(logSum / orders);
});

/** Against the reference that is closest in length, and of two such the shorter. */
function brevityPenalty(length: number, references: string[][]): number {
  const [closest = 0] = references
    .map((tokens) => tokens.length)
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b);
  return Math.min(1, Math.exp(1 - closest / length));
}

function nGrams(tokens: string[], order: number): string[] {
  return tokens.slice(order - 1).map((_, start) => tokens.slice(start, start + order).join(" "));
}

/** The "13a" convention of WMT. */
function englishTokens(text: string): string[] {
  const unescaped = ENTITIES.reduce((result, [entity, character]) => result.replaceAll(entity, character), text);
  return splitAtPunctuation(` ${unescaped.replaceAll("-\n", "")} `);
}

function chineseTokens(text: string): string[] {
  return splitAtPunctuation(text.trim().replace(CHINESE, " $& "));
}

/** Apostrophes and hyphens stay inside words, and full stops and commas inside numbers. */
function splitAtPunctuation(text: string): string[] {
  const spaced = text
    .replace(/[!-&(-+/:-@[-`{-~]/g, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");
  return spaced.match(/\S+/g) ?? [];
}
