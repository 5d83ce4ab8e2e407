import type { Localized } from "../text/language.js";

export type BlamedStage = "corpus" | "retrieval" | "generation" | "none";

interface CauseInfo {
  stage: BlamedStage;
  title: Localized;
  advice: Localized;
}

/** Every cause, in the order in which they can arise. */
export const CAUSES = {
  not_in_corpus: {
    stage: "corpus",
    title: { en: "Not in the corpus", zh: "语料中没有" },
    advice: {
      en: "Add the missing document, or update the label if the document was renamed or withdrawn.",
      zh: "补充缺失的文档；如果文档已改名或下线，请更新标注。",
    },
  },
  conflicting_source: {
    stage: "corpus",
    title: { en: "Conflicting source", zh: "来源相互矛盾" },
    advice: {
      en: "Decide whether the passage or the reference is out of date, and remove or correct that one.",
      zh: "确认过时的是段落还是参考答案，然后删除或更正。",
    },
  },
  ranked_too_low: {
    stage: "retrieval",
    title: { en: "Ranked too low", zh: "排名太靠后" },
    advice: { en: "Add a reranker, or raise k.", zh: "加入重排序，或调大 k。" },
  },
  wrong_chunk: {
    stage: "retrieval",
    title: { en: "Wrong chunk", zh: "召回了错误的分块" },
    advice: {
      en: "Use larger or overlapping chunks, or pass a chunk's neighbours along with it.",
      zh: "加大分块或增加重叠，或把相邻分块一并交给生成器。",
    },
  },
  not_retrieved: {
    stage: "retrieval",
    title: { en: "Not retrieved", zh: "未召回" },
    advice: {
      en: "Try hybrid search or query rewriting, and check that the document is indexed and not filtered out.",
      zh: "尝试混合检索或查询改写，并确认文档已入索引且未被过滤。",
    },
  },
  false_refusal: {
    stage: "generation",
    title: { en: "False refusal", zh: "误拒答" },
    advice: {
      en: "Loosen the prompt's rule or the threshold for refusing, and put the best passage first.",
      zh: "放宽提示词中的拒答规则或阈值，并把最相关的段落放在最前面。",
    },
  },
  hallucinated: {
    stage: "generation",
    title: { en: "Hallucinated", zh: "幻觉" },
    advice: {
      en: "Tell the model to use only the passages and to cite them, lower its temperature, or use a stronger one.",
      zh: "要求模型只依据段落作答并注明出处，降低温度，或换用更强的模型。",
    },
  },
  incorrect: {
    stage: "generation",
    title: { en: "Incorrect", zh: "答错" },
    advice: {
      en: "Pass fewer distracting passages, and have the model quote its evidence before it answers.",
      zh: "减少干扰段落，并让模型先引用依据再作答。",
    },
  },
  empty_answer: {
    stage: "generation",
    title: { en: "Empty answer", zh: "回答为空" },
    advice: {
      en: "Check the generator's token limit and content filter, and the path to the answer in its reply.",
      zh: "检查生成器的 token 上限、内容过滤，以及回答在响应中的字段路径。",
    },
  },
  off_topic: {
    stage: "generation",
    title: { en: "Off topic", zh: "答非所问" },
    advice: {
      en: "Repeat the question after the passages in the prompt, and pass fewer unrelated passages.",
      zh: "在提示词的段落之后重申问题，并减少无关段落。",
    },
  },
  incomplete: {
    stage: "generation",
    title: { en: "Incomplete", zh: "回答不完整" },
    advice: {
      en: "Ask the model to answer every part of the question, and check its length limit.",
      zh: "要求模型逐一回答问题的每个部分，并检查长度上限。",
    },
  },
  answered_out_of_scope: {
    stage: "generation",
    title: { en: "Answered out of scope", zh: "超纲作答" },
    advice: {
      en: "Tell the model to refuse when the passages lack the answer, and drop passages below a minimum score.",
      zh: "要求模型在段落没有答案时拒答，并丢弃低于分数阈值的段落。",
    },
  },
  broke_rule: {
    stage: "generation",
    title: { en: "Broke a rule", zh: "违反规则" },
    advice: {
      en: "State the rule in the prompt, or enforce it after generation.",
      zh: "在提示词中写明该规则，或在生成之后强制执行。",
    },
  },
  undetermined: {
    stage: "none",
    title: { en: "Undetermined", zh: "无法判定" },
    advice: {
      en: "Have the system return its passages, and give the case a reference or relevance labels.",
      zh: "让系统返回检索到的段落，并为用例补充参考答案或相关性标注。",
    },
  },
} as const satisfies Record<string, CauseInfo>;

export type Cause = keyof typeof CAUSES;
