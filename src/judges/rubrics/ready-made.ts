import type { Dimension, Source } from "./rubric.js";

type Both = [en: string, zh: string];

/** Levels count from 1. */
function dimension(name: string, minLevel: number | undefined, ...levels: Both[]): Dimension {
  return {
    name,
    weight: 1,
    minLevel,
    levels: levels.map(([en, zh], index) => ({ level: index + 1, text: { en, zh } })),
  };
}

const grounded = [
  dimension(
    "grounded",
    2,
    ["The main point does not come from the passages.", "主要结论不是来自段落。"],
    [
      "The main point comes from the passages, or the answer only says that they do not cover the question.",
      "主要结论来自段落，或者回答只是说明段落中没有相关内容。",
    ],
  ),
  dimension(
    "nothing_added",
    2,
    [
      "It states a fact, number, condition or piece of advice that the passages do not give.",
      "说出了段落中没有的事实、数字、条件或建议。",
    ],
    [
      "All that it states is in the passages or clearly follows from them. Courtesies do not count.",
      "所说的内容都见于段落或能由段落明确推出。客套话不计。",
    ],
  ),
  dimension(
    "no_contradiction",
    2,
    ["It conflicts with a passage, or with itself.", "与某个段落冲突，或者自相矛盾。"],
    ["It conflicts neither with the passages nor with itself.", "既不与段落冲突，也不自相矛盾。"],
  ),
  dimension(
    "all_answered",
    2,
    [
      "It passes over something that was asked, or declines although the passages hold the answer.",
      "漏掉了所问的某一点，或者段落中有答案却拒绝回答。",
    ],
    [
      "It answers each thing that was asked, or says so where the passages do not cover it.",
      "所问的每一点都作了回答；段落未涉及的，也如实作了说明。",
    ],
  ),
];

const quality = [
  dimension(
    "helpfulness",
    undefined,
    ["It is of no use: off the subject, or a refusal without cause.", "毫无用处：答非所问，或者无故拒绝。"],
    ["It touches the subject, but the asker must ask again.", "提到了相关话题，但提问者还得再问一次。"],
    ["The asker can act on it, after some searching or guessing.", "提问者再查一查或猜一猜，才能照着去做。"],
    [
      "The asker can act on it at once, though it is a little roundabout or unclear.",
      "提问者马上就能照着去做，只是略显绕弯或不够清楚。",
    ],
    ["It meets the need directly and clearly, with nothing in the way.", "直接、清楚地满足了需求，没有多余的干扰。"],
  ),
  dimension(
    "accuracy",
    3,
    ["The main point is wrong or invented.", "主要结论错误或属于编造。"],
    [
      "The main point is partly right, but an error would mislead the asker.",
      "主要结论部分正确，但有会误导提问者的错误。",
    ],
    [
      "The main point is right, and a lesser detail is wrong or has no basis.",
      "主要结论正确，但有次要细节错误或没有依据。",
    ],
    ["Nothing is wrong, but something is put loosely.", "没有错误，但个别表述不够严谨。"],
    ["Every fact, number and condition is right and exact.", "所有事实、数字和条件都准确无误。"],
  ),
  dimension(
    "completeness",
    undefined,
    ["It answers none of what was asked.", "所问的内容一点也没有回答。"],
    ["It answers less than half of what was asked.", "所问的内容回答了不到一半。"],
    [
      "It answers the main question, and leaves out another part or a condition that matters.",
      "回答了主要问题，但漏掉了其他部分或某个重要条件。",
    ],
    ["It answers every part, and leaves out a small useful detail.", "每一点都回答了，只漏掉个别有用的小细节。"],
    ["It answers every part, with each condition that matters.", "每一点都回答了，重要条件也都齐全。"],
  ),
];

const support = [
  dimension(
    "correct",
    2,
    [
      "It gives the customer a wrong or invented policy, price, date or step.",
      "告诉客户的政策、价格、时间或步骤是错的或编造的。",
    ],
    ["It is right in substance, but a detail is vague or loosely put.", "大体正确，但有细节含糊或不够严谨。"],
    ["All that it tells the customer is right and exact.", "告诉客户的内容全部准确无误。"],
  ),
  dimension(
    "complete",
    2,
    [
      "It leaves the customer's main question unanswered, with no way forward.",
      "没有回答客户的主要问题，也没有给出解决途径。",
    ],
    [
      "It deals with the main question, and leaves out another one or the next step.",
      "处理了主要问题，但漏掉了其他问题或下一步该怎么做。",
    ],
    [
      "It deals with every question, and the customer knows what to do next.",
      "每个问题都处理了，客户也清楚下一步该怎么做。",
    ],
  ),
  dimension(
    "polite",
    2,
    ["It is rude or dismissive, or blames the customer.", "态度粗鲁、敷衍，或者责怪客户。"],
    ["It is civil but curt, or ignores that the customer is upset.", "不失礼但生硬，或者无视客户的不满。"],
    [
      "It is courteous, and acknowledges any trouble that the customer has had.",
      "礼貌得体，客户遇到麻烦时能表示理解。",
    ],
  ),
  dimension(
    "no_overpromising",
    2,
    [
      "It promises a refund, a deadline, compensation or a result that the given text does not allow.",
      "承诺了所给材料并不支持的退款、时限、赔偿或结果。",
    ],
    [
      "It promises nothing outright, but raises hopes beyond the given text.",
      "没有明确承诺，但让客户产生了超出所给材料的期待。",
    ],
    ["It commits to nothing beyond the given text.", "没有作出任何超出所给材料的承诺。"],
  ),
];

export const READY_MADE = {
  grounded: { dimensions: grounded, sees: ["passages"] },
  quality: { dimensions: quality },
  support: { dimensions: support },
} satisfies Record<string, { dimensions: Dimension[]; sees?: Source[] }>;
