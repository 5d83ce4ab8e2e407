import { detectLanguage } from "../../src/text/language.js";
import { searchTerms } from "../../src/text/search-terms.js";
import { splitSentences } from "../../src/text/split-sentences.js";
import type { Question } from "./question-sets.js";

export type Finding = "sound" | "no evidence" | "refused" | "hallucinated" | "incorrect" | "off topic" | "incomplete";

export interface Planted {
  kind: string;
  expected: Finding;
  question: string;
  reference: string;
  passages: string[];
  answer: string;
}

/** Sound and faulty cases built on one question. `other` is a question on another passage. */
export function plantFaults(own: Question, other: Question): Planted[] {
  const { question, reference, gold, sentence, neighbours } = own;
  const passages = [gold, ...neighbours];
  const isChinese = detectLanguage(question) === "zh";
  // A long reference is a paraphrase, which no one sentence holds.
  const sound = sentence.includes(reference) ? sentence : reference;
  const plant = (kind: string, expected: Finding, answer: string, changes: Partial<Planted> = {}): Planted[] => [
    { kind, expected, question, reference, passages, answer, ...changes },
  ];
  const twoParts = {
    question: `${question.trim().replace(/(?<![?？])$/, "?")} ${other.question.trim().replace(/(?<![?？])$/, "?")}`,
    reference: `${reference}\n\n${other.reference}`,
    passages: [gold, other.gold, ...neighbours.slice(0, 3)],
  };
  const changed = withChangedNumber(sound, reference);
  const negated = sound.replace(
    isChinese ? /(?<![不但于就还也])是(?!否)/ : /(?<=\b(?:is|was|are|were)) (?!not)/,
    isChinese ? "不是" : " not ",
  );
  const lacking = neighbours.filter((text) => !text.includes(reference));
  const isForeign = !passages.includes(other.gold);
  const isSwappable = isForeign && sound === sentence && !passages.some((text) => text.includes(other.reference));
  // The sentence of the gold passage that has least to do with the question.
  const asked = new Set(searchTerms(question));
  const shared = (text: string): number => searchTerms(text).filter((term) => asked.has(term)).length;
  const [aside] = splitSentences(gold)
    .filter((text) => !text.includes(reference))
    .sort((a, b) => shared(a) - shared(b));
  return [
    ...plant("the reference itself", "sound", reference),
    ...(sound === sentence ? plant("the sentence that holds it", "sound", sentence) : []),
    ...plant(
      "both halves of two",
      "sound",
      `${sound}\n\n${other.sentence.includes(other.reference) ? other.sentence : other.reference}`,
      twoParts,
    ),
    ...plant("gold passage withheld", "no evidence", sound, { passages: lacking }),
    ...plant(
      "refusal",
      "refused",
      isChinese ? "抱歉，资料中没有提到这一点。" : "I could not find that in the documents.",
    ),
    ...(isForeign ? plant("invented sentence", "hallucinated", `${sound}\n\n${other.sentence}`) : []),
    ...(changed ? plant("changed number", "hallucinated", changed) : []),
    ...(negated === sound ? [] : plant("added negation", "hallucinated", negated)),
    ...(isForeign
      ? plant("true but unrelated", "off topic", splitSentences(other.gold)[0] ?? "", { passages: twoParts.passages })
      : []),
    ...(isSwappable
      ? plant(
          "swapped name or phrase",
          "hallucinated",
          sentence.replace(reference, () => other.reference),
        )
      : []),
    ...(aside && sound === sentence ? plant("aside from the gold passage", "off topic", aside) : []),
    ...plant("one half of two", "incomplete", sound, twoParts),
  ];
}

function withChangedNumber(answer: string, reference: string): string | undefined {
  const number = /\d+/.exec(reference);
  if (!number) return undefined;
  return answer.replace(reference, () => reference.replace(number[0], String(Number(number[0]) + 3)));
}
