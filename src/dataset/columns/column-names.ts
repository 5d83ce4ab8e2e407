import type { Field } from "../dataset-options.js";

/** What a name alone says. The last four depend on the columns beside them. */
export type Meaning = Field | "context" | "passage" | "passageId" | "anyAnswer";

/** Under each meaning: the names that can mean nothing else, then those that give way to a better one. */
const NAMES: Record<Meaning, [certain: string, likely: string]> = {
  id: ["", "case_id test_id question_id query_id qid 问题id 问题编号 用例id 用例编号 题号 编号 uuid"],
  question: [
    "user_input user_question user_query question_text query_text 问题 用户问题 测试问题 问题或相关句子 問題",
    "query input questions 提问 用户提问 问题描述 问题内容 问句 题目 查询 用户输入 输入 q prompt messages message text",
  ],
  category: ["类别 分类 问题类型 问题分类 问题类别 類別 分類", "question_type query_type 类型 题型 type"],
  tags: ["标签", "tag"],
  difficulty: ["难度 难度等级 难易度", ""],
  answerable: ["is_answerable in_scope 是否可回答 是否可答 可回答 是否有答案 能否回答", ""],
  outOfScope: [
    "is_out_of_scope is_oos oos unanswerable is_impossible should_refuse 是否超纲 超纲 是否拒答 是否应拒答 应拒答 是否知识盲区",
    "",
  ],
  reference: [
    "ground_truth ground_truth_answer reference_answer expected_answer expected_output expected_response gt_answer " +
      "gold_answer golden_answer correct_answer ideal_answer true_answer 参考答案 标准答案 正确答案 期望答案 预期答案 " +
      "期望回答 预期回答 参考回答 标准回答 期望输出 预期输出 參考答案 標準答案",
    "ground_truths truth expected ideal gold 预期结果 期望结果",
  ],
  relevantIds: [
    "relevant_id reference_context_ids relevant_doc_ids relevant_doc_id relevant_document_ids relevant_chunk_ids " +
      "expected_ids expected_doc_ids gold_ids gold_doc_ids reference_ids 相关文档id 相关片段id 相关id",
    "relevant_docs relevant_documents expected_docs expected_sources expected_source source_ids source_id doc_ids doc_id " +
      "document_id chunk_ids chunk_id source_document source_doc 文档id 相关文档 参考文档 来源文档 答案出处 答案来源 出处 " +
      "来源 文档名称 文档名 出處 來源 source",
  ],
  referenceContexts: [
    "reference_context ground_truth_contexts ground_truth_context gold_contexts gold_context expected_contexts " +
      "expected_context 参考上下文 参考段落 参考片段 标准上下文",
    "evidence quote 原文 原文片段 原文依据 原文引用 相关段落",
  ],
  mustContain: ["must_include expected_keywords required_keywords 必须包含 必含关键词 必须包含的关键词", ""],
  history: ["chat_history conversation_history 历史对话 对话历史", ""],
  contexts: [
    "retrieved_contexts retrieved_context retrieval_context retrieved_passages retrieved_chunks retrieved_documents " +
      "retrieved_docs 检索结果 检索内容 检索上下文 检索片段 召回内容 召回结果 召回片段 召回上下文",
    "source_documents passages",
  ],
  contextIds: [
    "retrieved_context_ids retrieved_ids retrieved_doc_ids retrieved_chunk_ids 召回id 检索id 召回文档id",
    "",
  ],
  grounding: ["", ""],
  answer: [
    "response actual_output actual_answer generated_answer model_answer system_answer rag_answer predicted_answer " +
      "__providerOutput 模型回答 系统回答 实际回答 模型答案 实际答案 生成答案 模型输出 实际输出 ai回答 机器人回答",
    "回答 回复 output prediction",
  ],
  confidence: ["置信度", ""],
  context: ["上下文", ""],
  passage: ["段落", ""],
  passageId: ["段落id", ""],
  anyAnswer: ["答案", ""],
};

export interface KnownName {
  meaning: Meaning;
  /** Lower wins: 0 for the field's own name, 1 for a certain one, more for the likely ones in their order. */
  rank: number;
}

const KNOWN = new Map<string, KnownName>();
for (const [meaning, [certain, likely]] of Object.entries(NAMES) as [Meaning, [string, string]][]) {
  KNOWN.set(plainName(meaning), { meaning, rank: 0 });
  for (const name of certain.split(" ")) KNOWN.set(plainName(name), { meaning, rank: 1 });
  for (const [index, name] of likely.split(" ").entries()) KNOWN.set(plainName(name), { meaning, rank: 2 + index });
}
KNOWN.delete("");

/** Without letter case, spacing, punctuation or a remark in brackets: "Ground Truth (optional)" is "groundtruth". */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\S\s?)\([^()]*\)/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function knownName(name: string): KnownName | undefined {
  return KNOWN.get(plainName(name));
}
