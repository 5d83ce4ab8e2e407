import { answerCorrectness } from "./answer-correctness.js";
import { answerRelevance } from "./answer-relevance.js";
import { answerRelevanceCosine } from "./answer-relevance-cosine.js";
import { contextPrecision } from "./context-precision.js";
import { contextRecall } from "./context-recall.js";
import { contextUtilisation } from "./context-utilisation.js";
import { correctWithoutSupport } from "./correct-without-support.js";
import { faithfulness } from "./faithfulness.js";
import { falseRefusal } from "./false-refusal.js";
import { hallucinationRate } from "./hallucination-rate.js";
import type { BuiltinMetric } from "./metric.js";
import { mustContain } from "./must-contain.js";
import { noiseSensitivity } from "./noise-sensitivity.js";
import { oosInterception } from "./oos-interception.js";
import { oosRefusal } from "./oos-refusal.js";
import { hit } from "./ranking/hit.js";
import { map } from "./ranking/map.js";
import { mrr } from "./ranking/mrr.js";
import { ndcg } from "./ranking/ndcg.js";
import { precision } from "./ranking/precision.js";
import { recall } from "./ranking/recall.js";
import { bleu } from "./text/bleu.js";
import { exactMatch } from "./text/exact-match.js";
import { rougeL } from "./text/rouge-l.js";
import { setMatch } from "./text/set-match.js";
import { tokenF1 } from "./text/token-f1.js";
import { usefulContextRate } from "./useful-context-rate.js";

/** In the order in which tables show them. */
export const BUILTIN_METRICS: readonly BuiltinMetric[] = [
  hit,
  recall,
  precision,
  mrr,
  map,
  ndcg,
  contextPrecision,
  usefulContextRate,
  contextRecall,
  faithfulness,
  hallucinationRate,
  answerRelevance,
  answerCorrectness,
  answerRelevanceCosine,
  noiseSensitivity,
  contextUtilisation,
  correctWithoutSupport,
  oosRefusal,
  oosInterception,
  falseRefusal,
  mustContain,
  exactMatch,
  tokenF1,
  rougeL,
  bleu,
  setMatch,
];

/** Takes "recall" and "recall@10" alike. */
export function builtinMetricNamed(name: string): BuiltinMetric | undefined {
  const base = name.replace(/@[1-9]\d*$/, "");
  return BUILTIN_METRICS.find((metric) => metric.name === base && (metric.ranked || base === name));
}
