import type { Turn } from "../../dataset/case.js";
import { splitSentences } from "../../text/split-sentences.js";
import { bagOf, readTerms, weightOf } from "./read-terms.js";
import type { Sentence } from "./sources.js";

export interface Part extends Sentence {
  /** The kind of answer that its wording calls for. */
  wants?: "yesOrNo" | "number" | "name";
}

/** As a sentence, it holds the whole question, and the turn before it where it leans on that. */
export interface Question extends Sentence {
  parts: Part[];
}

const ASKING = "(?:what|which|who|whom|whose|when|where|why|how)";
const AUXILIARY = "(?:is|are|was|were|do|does|did|can|could|may|must|should|will|would|has|have|am)";
const ENGLISH_JOINT = new RegExp(
  `(?:[,;]? and(?: also| if so,?)?|;|, also,?) (?=(?:(?:in|on|at|by|to|for|from) )?${ASKING}\\b|${AUXILIARY} (?:i|we|you|it|they|there|he|she|the|my)\\b)`,
  "i",
);
const ENGLISH_QUESTION = new RegExp(`\\b${ASKING}\\b|^(?:${AUXILIARY}|tell|list|name|explain|describe)\\b`, "i");
const OPENS_QUESTION = new RegExp(`^(?:\\w+ )?(?:${ENGLISH_QUESTION.source})`, "i");
const OPENS_WITH_AUXILIARY = new RegExp(`^${AUXILIARY}\\b`, "i");
const OPEN_ENDED = new RegExp(`^${ASKING}\\b|还是|什么|哪|怎`, "i");
const CHINESE_QUESTION = /什么|怎么|怎样|如何|为何|何时|何处|哪|谁|多少|多[久长大高远]|几|吗|是否|能否|(.)[不没]\1/;
const YES_OR_NO = new RegExp(
  `^(?:[^,]{1,120}, )?${AUXILIARY}(?:n't)?\\b(?! you\\b)|吗|是否|能否|可否|(\\p{sc=Han})[不没]\\1`,
  "iu",
);
const WANTS_NUMBER =
  /\bhow (?:many|much|long|old|far|often|soon|fast|quickly|big|large|tall|high)\b|^when\b|\b(?:what|which) (?:year|date|time|percent|age|number)|多少|多[久长大高远]|几|何时|什么时[候间]|哪一?[年天]/i;
const WANTS_NAME = /\b(?:who|whom|whose|where)\b|\bname\b|谁|哪[里儿位家]|什么地方|叫什么/i;
/** A question with less content than this, such as "And in Paris?", leans on the one before it. */
const SELF_CONTAINED_WEIGHT = 3;

export function readQuestion(question: string, history: readonly Turn[]): Question {
  const own = readTerms(question);
  const earlier = history.findLast(({ role }) => role === "user")?.content;
  const terms = earlier && weightOf(own) < SELF_CONTAINED_WEIGHT ? [...readTerms(earlier), ...own] : own;
  const whole = { text: question, terms, bag: bagOf(terms) };
  const pieces = splitSentences(question)
    .flatMap((sentence) => sentence.split(/(?<=\?)\s+/))
    .flatMap(splitAtJoints);
  const asked = pieces.filter(isQuestion);
  if (asked.length < 2) return { ...whole, parts: [{ ...whole, wants: wantsOf(asked[0] ?? question) }] };
  const setting = pieces.filter((piece) => !isQuestion(piece)).flatMap(readTerms);
  const parts = asked.map((text) => {
    const named = readTerms(text);
    // "And how fast?" takes its subject from what came before.
    const borrowed = weightOf(named) >= 2 ? [] : [...setting, ...(text === asked[0] ? [] : readTerms(asked[0] ?? ""))];
    const terms = [...borrowed, ...named];
    return { text, terms, bag: bagOf(terms), wants: wantsOf(text) };
  });
  return { ...whole, parts };
}

function isQuestion(text: string): boolean {
  return /[?？]$/.test(text) || OPENS_QUESTION.test(text) || CHINESE_QUESTION.test(text);
}

/** Splits only between two stretches that each ask something. */
function splitAtJoints(sentence: string): string[] {
  const isChinese = CHINESE_QUESTION.test(sentence);
  const asks = isChinese ? CHINESE_QUESTION : ENGLISH_QUESTION;
  const pieces = sentence.split(isChinese ? /(?<=[，,；;])|(?=以及)/ : ENGLISH_JOINT);
  const parts: string[] = [];
  let pending = "";
  for (const piece of pieces) {
    pending += pending && !isChinese ? ` and ${piece}` : piece;
    // "When and where was it built?" is one part, since "when" alone has nothing to match.
    if (!asks.test(piece) || readTerms(pending).length === 0 || /(?:如何|何时|何地|为何)$/.test(pending)) continue;
    parts.push(pending);
    pending = "";
  }
  if (parts.length < 2) return [sentence];
  return parts.map((part, place) =>
    (place === parts.length - 1 ? part + pending : part).replace(/[，,；;]$/, "").trim(),
  );
}

function wantsOf(text: string): Part["wants"] {
  if (WANTS_NUMBER.test(text)) return "number";
  if (WANTS_NAME.test(text) && !OPENS_WITH_AUXILIARY.test(text)) return "name";

  return YES_OR_NO.test(text) && !OPEN_ENDED.test(text) ? "yesOrNo" : undefined;
}
