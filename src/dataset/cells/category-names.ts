const SPELLINGS = {
  normal: "normal 正常 常规 普通 常規",
  ambiguous: "ambiguous 模糊 歧义 歧義 模糊歧义",
  oos:
    "oos outofscope outofdomain ood unanswerable noanswer 超纲 超綱 知识盲区 知識盲區 盲区 范围外 超范围 超出范围 库外 " +
    "知识库外 域外 拒答 应拒答 无答案 不可回答 无法回答",
  adversarial: "adversarial 对抗 对抗性 對抗 诱导 诱导性",
};

const CATEGORIES = new Map(
  Object.entries(SPELLINGS).flatMap(([category, names]) => names.split(" ").map((name) => [name, category])),
);

const REMEMBERED = new Map<string, string | undefined>();

/** One of the four categories that affect scoring, under any usual name, such as "Out of scope" or "超纲问题". */
export function standardCategory(name: string): string | undefined {
  if (REMEMBERED.size > 1000) REMEMBERED.clear();
  if (!REMEMBERED.has(name)) REMEMBERED.set(structuredClone(name), lookUp(name));
  return REMEMBERED.get(name);
}

function lookUp(name: string): string | undefined {
  // A name such as "3. 超纲/知识盲区 (OOS)" counts when its parts agree.
  const parts = name
    .normalize("NFKC")
    .toLowerCase()
    .split(/[/()]/)
    .map((part) => part.replace(/[^\p{L}]/gu, "").replace(/(questions?|cases?|[类型]?(问题|問題|样本|用例|题)?)$/, ""))
    .filter(Boolean);
  const [category, ...others] = new Set(parts.map((part) => CATEGORIES.get(part)));
  return others.length === 0 ? category : undefined;
}
