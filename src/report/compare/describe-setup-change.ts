import type { SetupChange } from "../../analysis/compare/comparison.js";
import type { Translate } from "../wording/translator.js";

const CHINESE_NAMES = new Map([
  ["dataset", "数据集"],
  ["corpus", "语料"],
  ["judge", "评审"],
  ["judge prompts", "评审提示词"],
  ["checks", "判定规则"],
  ["commit", "提交"],
]);

export function setupName(what: string, t: Translate): string {
  return t(what, CHINESE_NAMES.get(what) ?? what);
}

export function describeSetupChange({ what, from, to }: SetupChange, t: Translate): string {
  const none = t("none", "无");
  return `${setupName(what, t)} ${from ?? none} → ${to ?? none}`;
}
