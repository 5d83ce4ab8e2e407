import { REASONS } from "../../../metrics/applicability.js";
import type { Translate } from "../../wording/translator.js";

const CHINESE = new Map<string, string>([
  [REASONS.outOfScope, "超纲用例"],
  [REASONS.inScope, "非超纲用例"],
  [REASONS.noLabels, "没有相关性标注"],
  [REASONS.labelsMissing, "标注的段落都不在语料中"],
  [REASONS.noReference, "没有参考答案"],
  [REASONS.noPassages, "系统未返回段落"],
  [REASONS.noPassageIds, "系统返回的段落无法与标注匹配"],
  [REASONS.noPassageText, "系统未返回段落文本"],
  [REASONS.noUsefulPassage, "没有有用的段落"],
  [REASONS.noAnswer, "没有回答"],
  [REASONS.refusal, "拒答"],
  [REASONS.noClaims, "没有论断"],
  [REASONS.clarified, "对有歧义的问题请求了澄清"],
]);

/** Why a score has no value. A user's own reason, or an error, stays as it was written. */
export function describeReason(reason: string, t: Translate): string {
  return t(reason, CHINESE.get(reason) ?? reason);
}
