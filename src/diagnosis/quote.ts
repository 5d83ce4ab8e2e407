import type { Passage } from "../dataset/passage.js";
import type { Localized } from "../text/language.js";

const LONGEST = 100;

/** Users' text, short enough to stand inside a sentence. */
export function quote(text: string): Localized {
  const characters = [
    ...text
      .slice(0, 4 * LONGEST)
      .replace(/\s+/g, " ")
      .replace(/[.。\s]+$/, "")
      .trim(),
  ];
  const short = characters.length > LONGEST ? `${characters.slice(0, LONGEST).join("")}…` : characters.join("");
  return { en: `"${short}"`, zh: `“${short}”` };
}

export function namePassage(contexts: readonly Passage[] | undefined, position: number): Localized {
  const passage = contexts?.[position];
  if (!passage) return { en: "the grounding text", zh: "附加资料" };
  const id = passage.id === undefined ? { en: "", zh: "" } : { en: ` (${passage.id})`, zh: `（${passage.id}）` };
  return { en: `passage ${position + 1}${id.en}`, zh: `第 ${position + 1} 段${id.zh}` };
}

/** Joins sentences, leaving out those that are absent. */
export function sentences(...parts: (Localized | undefined)[]): Localized {
  const present = parts.filter((part) => part !== undefined);
  return { en: present.map(({ en }) => en).join(" "), zh: present.map(({ zh }) => zh).join("") };
}
