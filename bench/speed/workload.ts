import { writeAtomically } from "../../src/files/write-atomically.js";
import { seededRandom } from "../../src/stats/seeded-random.js";
import type { Language } from "../../src/text/language.js";

export const RAGAS_METRICS = "faithfulness,answer_relevance,context_precision,context_recall";

export interface Shape {
  language?: Language;
  passages?: number;
  /** In each passage. Ten English sentences are about 200 tokens. */
  sentences?: number;
}

const WORDING = {
  en: {
    things: ["ferry", "museum", "clinic", "campsite", "ski lift", "library", "stadium", "market", "theatre", "zoo"],
    question: (name: string) => `What does a ticket for ${name} cost, and how do I get a refund?`,
    facts: (name: string, n: number) => [
      `An adult ticket for ${name} costs ${n} euros when it is bought at the main gate.`,
      `Refunds are paid at the information desk up to ${n + 3} days after the date on the ticket.`,
      `Children under ${(n % 9) + 4} years of age enter free of charge when they come with an adult.`,
      `A ticket bought online for ${name} is ${(n % 20) + 5} percent cheaper than one bought at the gate.`,
    ],
    filler: (thing: string, n: number, m: number) =>
      `Visitors to the ${thing} in district ${n} may leave bags in the cloakroom for ${m} hours.`,
    space: " ",
  },
  zh: {
    things: ["渡轮", "博物馆", "诊所", "露营地", "缆车", "图书馆", "体育场", "集市", "剧院", "动物园"],
    question: (name: string) => `${name}的门票多少钱，怎样退票？`,
    facts: (name: string, n: number) => [
      `在正门购买${name}的成人票，票价为${n}元。`,
      `票面日期之后${n + 3}天内，可以到服务台办理退款。`,
      `${(n % 9) + 4}岁以下的儿童由成人陪同时可以免费入场。`,
      `在网上购买${name}的门票，比在正门购买便宜${(n % 20) + 5}元。`,
    ],
    filler: (thing: string, n: number, m: number) => `第${n}区${thing}的访客，工作日可以把行李寄存在衣帽间${m}个小时。`,
    space: "",
  },
};

/** A recorded case with a four-claim answer and a two-claim reference. One in five has a claim that is wrong. */
export function makeCase(index: number, { language = "en", passages = 5, sentences = 10 }: Shape = {}) {
  const { things, question, facts, filler, space } = WORDING[language];
  const random = seededRandom(index);
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const name = `${things[index % things.length]}${space}V${index}`;
  const price = upTo(60);
  const truths = facts(name, price);
  const contexts = Array.from({ length: passages }, (_, rank) => {
    const own = truths.slice(2 * rank, 2 * rank + 2);
    const rest = Array.from({ length: sentences - own.length }, () =>
      filler(things[upTo(10) - 1] ?? "", upTo(99), upTo(12)),
    );
    return { id: `p${index}-${rank}`, text: [...own, ...rest].join(space) };
  });
  return {
    id: `case-${index}`,
    category: `topic-${index % 5}`,
    question: question(name),
    reference: truths.slice(0, 2).join(space),
    relevantIds: [`p${index}-0`],
    contexts,
    answer: [...truths.slice(0, 3), facts(name, index % 5 === 0 ? price + 1 : price)[3]].join(space),
  };
}

export function writeRows(path: string, count: number, row: (index: number) => object): Promise<void> {
  function* lines(): Generator<string> {
    for (let index = 0; index < count; index++) yield `${JSON.stringify(row(index))}\n`;
  }
  return writeAtomically(path, lines());
}
