import type { Gate } from "../../analysis/summary.js";
import type { BlamedStage } from "../../diagnosis/causes.js";
import type { Outcome } from "../../diagnosis/diagnosis.js";
import type { Grade } from "../../judges/evidence.js";
import type { Localized } from "../../text/language.js";

export const STAGE_NAMES: Record<BlamedStage, Localized> = {
  corpus: { en: "Corpus", zh: "语料" },
  retrieval: { en: "Retrieval", zh: "检索" },
  generation: { en: "Generation", zh: "生成" },
  none: { en: "Unknown", zh: "未知" },
};

export const OUTCOME_NAMES: Record<Outcome, Localized> = {
  fail: { en: "Failed", zh: "失败" },
  pass: { en: "Passed", zh: "通过" },
  unscored: { en: "Unscored", zh: "未评分" },
};

export const GATE_NAMES: Record<Gate["status"], Localized> = {
  pass: { en: "Gate passed", zh: "门禁通过" },
  review: { en: "Gate passed, review needed", zh: "门禁通过，需人工复核" },
  fail: { en: "Gate failed", zh: "门禁未通过" },
  inconclusive: { en: "Gate inconclusive", zh: "门禁无法判定" },
};

export const GRADE_NAMES: Record<Grade, Localized> = {
  A: { en: "Consistent subset", zh: "一致的子集" },
  B: { en: "Consistent superset", zh: "一致的超集" },
  C: { en: "Same facts", zh: "事实相同" },
  D: { en: "Conflict", zh: "相互矛盾" },
  E: { en: "Differences do not matter", zh: "差异无关紧要" },
};
