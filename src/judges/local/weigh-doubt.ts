import type { Language } from "../../text/language.js";
import { isEntailed, type Reading } from "./claim-reader.js";

// Logistic regression on each answer's worst claim, over the log-odds of the two doubts. It was fitted with the
// default models, on labelled answers that are not held back. The multilingual model earns less trust.
const WEIGHTS: Record<Language, { constant: number; rules: number; model: number }> = {
  en: { constant: -0.1, rules: 0.6, model: 0.24 },
  zh: { constant: 0.5, rules: 1.55, model: 0.14 },
};
/** No labelled answers back a verdict across languages, so it is unsure enough for a cascade to pass it up. */
const TRANSLATED_CONFIDENCE = 0.7;
/** People disagree with any verdict now and then. */
const LEAST_DOUBT = 0.02;

/** The chance that the passages do not support a claim, from the rules' doubt and the model's reading. */
export function weighDoubt(byRules: number, reading: Reading, language: Language): number {
  if (reading.isTranslated && isEntailed(reading)) return 1 - TRANSLATED_CONFIDENCE;
  if (reading.isTranslated) return Math.min(byRules, TRANSLATED_CONFIDENCE);
  const { constant, rules, model } = WEIGHTS[language];
  const doubt = 1 / (1 + Math.exp(-(constant + rules * logOdds(byRules) + model * logOdds(1 - reading.entails))));
  return within(doubt, LEAST_DOUBT);
}

function logOdds(chance: number): number {
  const bounded = within(chance, 1e-4);
  return Math.log(bounded / (1 - bounded));
}

function within(chance: number, margin: number): number {
  return Math.min(1 - margin, Math.max(margin, chance));
}
