import type { Translate } from "../../wording/translator.js";

const MEANINGS = new Map<string, [en: string, zh: string]>([
  ["hit", ["A relevant passage is among the first k", "前 k 条结果中有相关段落"]],
  ["recall", ["Share of the relevant passages found in the first k", "前 k 条结果召回的相关段落占比"]],
  ["precision", ["Share of the first k that are relevant", "前 k 条结果中相关段落的占比"]],
  ["mrr", ["1 / the rank of the first relevant passage", "第一条相关段落排名的倒数"]],
  ["map", ["Mean precision at each relevant passage's rank", "各相关段落所在位置的平均精确率"]],
  ["ndcg", ["Gain discounted by rank, against the best possible order", "按排名折损的增益与理想排序之比"]],
  ["context_precision", ["Useful passages are ranked first", "有用的段落是否排在前面"]],
  ["useful_context_rate", ["Share of the passages that are useful", "有用段落的占比"]],
  ["context_recall", ["Share of the reference that the passages support", "参考答案中有段落支持的部分占比"]],
  ["faithfulness", ["Share of the answer's claims that the passages support", "回答中有段落支持的论断占比"]],
  ["hallucination_rate", ["Answers with any claim that is not supported", "含无依据论断的回答占比"]],
  ["answer_relevance", ["The answer addresses the question and stays on topic", "回答是否切题且不跑题"]],
  [
    "answer_correctness",
    ["Share of the reference's essential claims that the answer covers", "回答覆盖的参考答案要点占比"],
  ],
  ["noise_sensitivity", ["Claims that rest only on passages that are not useful", "只依据无用段落的论断占比"]],
  ["context_utilisation", ["Share of the useful passages that the answer draws on", "回答用到的有用段落占比"]],
  ["correct_without_support", ["Right answers that no passage supports", "答对但没有段落支持的回答占比"]],
  ["oos_refusal", ["Out-of-scope questions that were refused", "超纲问题的拒答率"]],
  ["oos_interception", ["Out-of-scope questions for which nothing was retrieved", "超纲问题在检索阶段的拦截率"]],
  ["false_refusal", ["Answerable questions that were refused", "可回答问题的误拒率"]],
]);

/** A built-in metric in a few words. */
export function describeMetric(name: string | undefined, t: Translate): string | undefined {
  const meaning = MEANINGS.get(name?.replace(/@\d+$/, "") ?? "");
  return meaning && t(...meaning);
}
