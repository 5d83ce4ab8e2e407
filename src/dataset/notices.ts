import type { Localized } from "../text/language.js";

export function skippedSheetNotice(name: string): Localized {
  return {
    en: `The sheet "${name}" is hidden or has no question column, and was not read.`,
    zh: `工作表“${name}”已隐藏或没有问题列，未读取。`,
  };
}

export function tableInListNotice(where: string): Localized {
  return {
    en: `${where}: a cell with a Markdown table was kept as one passage, not split at "|". Write such cells as JSON lists.`,
    zh: `${where}：含 Markdown 表格的单元格按一个段落读取，未按“|”拆分。请把这类单元格写成 JSON 列表。`,
  };
}

export const NO_OUT_OF_SCOPE_NOTICE: Localized = {
  en: "No case is out of scope, so refusals are not tested. Give such cases the category oos, or answerable: false.",
  zh: "没有超纲用例，因此未测试拒答。请把这类用例的类别设为 oos（或“超纲”），或设置 answerable: false。",
};

export function repeatedQuestionsNotice(count: number): Localized {
  return {
    en: `Rows with no id that repeat an earlier question: ${count}. Each is a case of its own, paired between runs by its order.`,
    zh: `有 ${count} 行没有 id 且与前面的问题重复。每行各算一个用例，在不同运行之间按出现顺序配对。`,
  };
}

export function loneAnswerNotice(column: string): Localized {
  const setting = `columns: { reference: "${column}" }`;
  return {
    en: `"${column}" was read as the system's recorded answer. If it is the expected answer, set ${setting}.`,
    zh: `“${column}”列按系统的实际回答读取。如果它是参考答案，请设置 ${setting}。`,
  };
}

export function unmatchedQueriesNotice(count: number, path: string): Localized {
  return {
    en: `Queries in ${path} that the dataset lacks, and that are left out: ${count}.`,
    zh: `${path} 中有 ${count} 个查询不在数据集里，已忽略。`,
  };
}

export function unreadFilesNotice(names: readonly string[]): Localized {
  const examples = names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");
  return {
    en: `Corpus files left out, since they hold no text (a scan needs OCR) or their format is not read: ${names.length} (${examples}).`,
    zh: `语料中有 ${names.length} 个文件没有文字（扫描件需先做 OCR）或格式不受支持，已跳过：${examples}。`,
  };
}
