import type { Passage } from "../../dataset/passage.js";
import { cleanAnswer, withoutReasoning } from "../../text/clean-answer.js";
import { containsPhrase } from "../../text/contains-phrase.js";
import type { Localized } from "../../text/language.js";
import type { StageContext } from "../metric.js";
import { compareSets } from "../text/compare-sets.js";
import { referencesOf } from "../text/reference-metric.js";
import { firstMatch } from "./first-match.js";
import { jsonProblem } from "./json-problem.js";
import { readCitations } from "./read-citations.js";
import type { RuleSettings } from "./rules-schema.js";

type Problem = Localized | undefined;

const WORD = /\p{sc=Han}|[^\s\p{sc=Han}，。、；：！？]+/gu;

/** How an answer breaks a rule, if it does. */
export async function ruleProblem(
  rule: RuleSettings,
  { answer, contexts }: { answer: string; contexts?: Passage[] },
  { testCase, signal }: StageContext,
): Promise<Problem> {
  const text = withoutReasoning(answer).trim();
  if (rule.json) return jsonProblem(text, rule.json);
  if (rule.length) return lengthProblem(text, rule.length);
  if (rule.citations) return citationProblem(text, contexts ?? []);
  if (rule.set) {
    const comparisons = compareSets(text, referencesOf(testCase));
    const allowed = [rule.set].flat();
    return comparisons.some(({ relation }) => allowed.includes(relation)) ? undefined : comparisons[0]?.detail;
  }
  if (rule.done) {
    const done: unknown = await rule.done(
      { question: testCase.question, answer: text, contexts, testCase },
      { signal },
    );
    if (typeof done !== "boolean")
      throw new Error(`The rule ${rule.name} must give true or false, and gave ${typeof done}.`);
    return done ? undefined : { en: "The task was not done.", zh: "任务没有完成。" };
  }
  return wordingProblem(text, rule);
}

function wordingProblem(
  text: string,
  { contains, containsAny, notContains, matches, notMatches }: RuleSettings,
): Problem {
  // A citation mark may stand in the middle of a phrase, or be the phrase.
  const holds = (phrase: string): boolean =>
    containsPhrase(cleanAnswer(text), phrase) ||
    (cleanAnswer(phrase) !== phrase.trim() && containsPhrase(text, phrase));
  const unwanted = notContains?.find(holds) ?? (notMatches && firstMatch(notMatches, text));
  if (unwanted !== undefined) {
    const shown = unwanted.slice(0, 80);
    return { en: `The answer contains "${shown}".`, zh: `回答中出现了“${shown}”。` };
  }
  if (matches && firstMatch(matches, text) === undefined) {
    return { en: `The answer does not match ${matches}.`, zh: `回答不匹配 ${matches}。` };
  }
  const missing = contains?.filter((phrase) => !holds(phrase)) ?? (containsAny?.some(holds) ? [] : containsAny);
  if (!missing?.length) return undefined;
  return { en: `The answer lacks "${missing.join('", "')}".`, zh: `回答中没有“${missing.join("”“")}”。` };
}

function lengthProblem(text: string, { min = 0, max, unit }: NonNullable<RuleSettings["length"]>): Problem {
  const words = (): number => (text.match(WORD) ?? []).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  const [length, inChinese] = unit === "words" ? [words(), "字词"] : [[...text].length, "字符"];
  if (length < min) {
    return {
      en: `The answer has ${length} ${unit}, and needs ${min}.`,
      zh: `回答有 ${length} 个${inChinese}，至少需要 ${min} 个。`,
    };
  }
  if (max === undefined || length <= max) return undefined;
  return {
    en: `The answer has ${length} ${unit}, and may have ${max}.`,
    zh: `回答有 ${length} 个${inChinese}，最多允许 ${max} 个。`,
  };
}

function citationProblem(text: string, passages: Passage[]): Problem {
  const citations = readCitations(text, passages);
  if (citations.length === 0) return { en: "The answer cites nothing.", zh: "回答没有任何引用。" };
  const invented = citations.find(({ real }) => !real)?.mark;
  if (invented === undefined) return undefined;
  return { en: `${invented} is not among the passages.`, zh: `${invented} 不在检索到的段落之中。` };
}
