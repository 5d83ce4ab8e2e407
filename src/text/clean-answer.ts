/** A pattern for the names of the tags in which models reason. */
export const REASONING_NAME = "(?:think|thinking|thought|reasoning)";
const REASONING_TAG = new RegExp(`<(/?)${REASONING_NAME}>`, "gi");
const SOURCE =
  "(?:passages?|sources?|documents?|docs?|contexts?|chunks?|refs?|citations?|id|来源|文档|资料|参考资料|参考|引用|段落)";
const NUMBERS = String.raw`\d{1,3}(?:\s?(?:[,，、&–-]|and)\s?(?:${SOURCE}\s?)?\d{1,3}){0,20}`;
const CITATION = new RegExp(
  ` ?(?:${[
    String.raw`\[\[${NUMBERS}\]\]`,
    String.raw`\[\^?${NUMBERS}\^?\](?:\([^()\s]{1,300}\))?`,
    String.raw`【${NUMBERS}(?::\d{1,3})?(?:†[^】\n]{0,200})?】`,
    String.raw`[\[(（【](?:see |from |见)?${SOURCE}[\s:：#_-]{0,2}${NUMBERS}[\])）】]`,
    String.raw`[\[(（【](?:sources?|citation|来源|出处)[:：][^\])）】\n]{1,200}[\])）】]`,
    String.raw`##\d{1,3}\$\$`,
    `<sup>\\[${NUMBERS}\\]</sup>`,
  ].join("|")})`,
  "giu",
);

/** The answer as its reader takes it: without reasoning blocks or citation marks. */
export function cleanAnswer(text: string): string {
  return withoutReasoning(text).replace(CITATION, "").trim();
}

/** Some servers drop the opening tag, and a cut reply lacks the closing one. */
export function withoutReasoning(text: string): string {
  let kept = "";
  let from = 0;
  let inside = false;
  for (const { 0: tag, 1: closes, index } of text.matchAll(REASONING_TAG)) {
    if (!inside) kept = closes ? "" : kept + text.slice(from, index);
    inside = !closes;
    from = index + tag.length;
  }
  return inside ? kept : kept + text.slice(from);
}
