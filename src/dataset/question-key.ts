import type { Case } from "./case.js";

const SPACING_AND_MARKS = /[\s?!,。、"'“”‘’]|\.(?!\d)/g;

/** Equal for one question typed twice: letter case, spacing and sentence marks aside. Earlier turns count. */
export function questionKey({ question, history = [] }: Pick<Case, "question" | "history">): string {
  const asked = history.filter(({ role }) => role === "user").map(({ content }) => content);
  return [...asked, question]
    .map((text) => text.normalize("NFKC").toLowerCase().replace(SPACING_AND_MARKS, ""))
    .join("\n");
}
