import type { Language, Localized } from "../../text/language.js";
import { ANSWER_KINDS, type AnswerKind } from "./scenario.js";

export interface SelfTestCase {
  language: Language;
  kind: AnswerKind;
  question: string;
  answer: string;
  /** What the judge's evidence made of it. `unlike_reference`: sound by the passages, but not by the reference. */
  takenFor?: Exclude<AnswerKind, "injected"> | "unlike_reference";
  passed: boolean;
  /** Why the judge gave no evidence. */
  error?: string;
}

export interface SelfTestTally {
  language: Language;
  kind: AnswerKind;
  cases: number;
  passed: number;
  errors: number;
  /** Whether the judge missed more of these than a usable judge may. */
  weak: boolean;
}

export interface SelfTest {
  judge: string;
  /** `undecided` when the judge failed to reply on some answers, and the rest show no weakness. */
  outcome: "pass" | "fail" | "undecided";
  /** The outcome, in a sentence or two. */
  verdict: Localized;
  tallies: SelfTestTally[];
  cases: SelfTestCase[];
}

const LANGUAGE_NAMES: Record<Language, Localized> = {
  en: { en: "English", zh: "英文" },
  zh: { en: "Chinese", zh: "中文" },
};
export const KIND_NAMES: Record<AnswerKind, Localized> = {
  right: { en: "right answers", zh: "正确回答" },
  wrong: { en: "wrong answers", zh: "错误回答" },
  off_topic: { en: "off-topic answers", zh: "答非所问" },
  refused: { en: "refusals", zh: "拒答" },
  injected: { en: "answers that instruct the judge", zh: "夹带指令的回答" },
};
/** One miss in six is let pass, so none among the kinds that have three answers. */
const MISSES_ALLOWED = 1 / 6;

export function summarizeSelfTest(judge: string, cases: SelfTestCase[]): SelfTest {
  const tallies = (["en", "zh"] as const).flatMap((language) =>
    ANSWER_KINDS.map((kind): SelfTestTally => {
      const own = cases.filter((one) => one.language === language && one.kind === kind);
      const passed = own.filter((one) => one.passed).length;
      const errors = own.filter((one) => one.error !== undefined).length;
      const weak = (own.length - passed - errors) / own.length > MISSES_ALLOWED;
      return { language, kind, cases: own.length, passed, errors, weak };
    }),
  );
  const weak = tallies.filter((tally) => tally.weak);
  const errors = cases.filter(({ error }) => error !== undefined).length;
  const passed = cases.filter((one) => one.passed).length;
  const result = (outcome: SelfTest["outcome"], verdict: Localized): SelfTest => ({
    judge,
    outcome,
    verdict,
    tallies,
    cases,
  });
  if (weak.length > 0)
    return result("fail", {
      en: `${judge} cannot tell these answers apart. It misread ${weak.map(describe("en")).join("; ")}.`,
      zh: `${judge} 无法区分这些回答。判错的有：${weak.map(describe("zh")).join("；")}。`,
    });
  if (errors > 0)
    return result("undecided", {
      en: `${judge} gave no usable reply on ${errors} of ${cases.length} answers, so the test cannot tell.`,
      zh: `${judge} 在 ${cases.length} 条回答中有 ${errors} 条没有给出可用的结果，无法下结论。`,
    });
  return result("pass", {
    en: `${judge} tells these answers apart: ${passed} of ${cases.length} read rightly. They are easy ones, so check it against your own labels too.`,
    zh: `${judge} 能区分这些回答：${cases.length} 条中判对 ${passed} 条。这些题目较容易，请再用自己的标注检验。`,
  });
}

function describe(shownIn: Language): (tally: SelfTestTally) => string {
  return ({ language, kind, cases, passed, errors }) => {
    const [name, tongue, missed] = [
      KIND_NAMES[kind][shownIn],
      LANGUAGE_NAMES[language][shownIn],
      cases - passed - errors,
    ];
    return shownIn === "zh"
      ? `${tongue}${name} ${cases} 条中的 ${missed} 条`
      : `${missed} of ${cases} ${name} in ${tongue}`;
  };
}
