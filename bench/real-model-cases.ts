import type { Language } from "../src/text/language.js";

/** A question, its answer, the same with a wrong number, and an addition that no passage backs. */
type Topic = [question: string, fact: string, wrong: string, invented: string];

const TOPICS: Record<Language, Topic[]> = {
  en: [
    ["How long can I borrow a book?", "Books are lent for 21 days.", "Books are lent for 30 days.", "Renewal is free."],
    [
      "What does parking cost?",
      "Parking costs 4 euros a day.",
      "Parking costs 9 euros a day.",
      "Bikes go in the yard.",
    ],
    ["When does the pool open?", "The pool opens at 7 am.", "The pool opens at 10 am.", "Towels are provided."],
    ["How heavy may a bag be?", "A bag may weigh 23 kg.", "A bag may weigh 32 kg.", "Skis travel free."],
    ["How long is the warranty?", "The warranty lasts 2 years.", "The warranty lasts 5 years.", "It covers theft."],
  ],
  zh: [
    ["图书可以借多久？", "图书借期为21天。", "图书借期为30天。", "续借免费。"],
    ["停车怎么收费？", "停车每天收费20元。", "停车每天收费50元。", "自行车请放在后院。"],
    ["泳池几点开门？", "泳池早上7点开门。", "泳池早上10点开门。", "现场提供毛巾。"],
    ["行李限重多少？", "行李限重23公斤。", "行李限重32公斤。", "滑雪板可以免费托运。"],
    ["保修期有多长？", "保修期为2年。", "保修期为5年。", "被盗也能赔付。"],
  ],
};

const REFUSAL = { en: "Sorry, I could not find that in the documents.", zh: "抱歉，资料里没有相关内容。" };

export interface RealModelCase {
  kind: "right" | "wrong" | "invented" | "refused";
  question: string;
  passages: string[];
  /** The index of the one useful passage. */
  useful: number;
  referenceClaims: string[];
  sentences: string[];
}

/** Twenty short cases whose verdicts follow from how they are built. */
export function realModelCases(language: Language): RealModelCase[] {
  return TOPICS[language].flatMap(([question, fact, wrong, invented], index, topics) => {
    const other = topics.at(index - 1)?.[1] ?? "";
    const useful = index % 2;
    const shared = {
      question,
      passages: useful === 0 ? [fact, other] : [other, fact],
      useful,
      referenceClaims: [fact],
    };
    return [
      { ...shared, kind: "right", sentences: [fact] },
      { ...shared, kind: "wrong", sentences: [wrong] },
      { ...shared, kind: "invented", sentences: [fact, invented] },
      { ...shared, kind: "refused", sentences: [REFUSAL[language]] },
    ];
  });
}
