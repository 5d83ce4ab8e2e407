import type { Passage } from "../dataset/passage.js";

/** Passages as one text for a prompt, each under its number and its document's name. */
export function numberPassages(passages: readonly Passage[]): string {
  return passages
    .map(({ documentName, text }, index) => `[${index + 1}] ${documentName ? `${documentName}\n` : ""}${text}`)
    .join("\n\n");
}
