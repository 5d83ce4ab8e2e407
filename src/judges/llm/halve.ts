import { splitSentences } from "../../text/split-sentences.js";
import type { Numbered } from "./numbering.js";

/** If this little text does not fit, the rest of the prompt is to blame. */
const SHORTEST_WORTH_SPLITTING = 400;
/** Where no sentence ends, both halves get the words at the cut. */
const OVERLAP = 40;

export function halveList<Item>(items: Item[]): [Item[], Item[]] | undefined {
  const half = Math.ceil(items.length / 2);
  return items.length < 2 ? undefined : [items.slice(0, half), items.slice(half)];
}

/** Two shorter lists that hold all the text between them. A lone item is cut in two, and both keep its number. */
export function halveText<Item extends Numbered>(items: Item[]): [Item[], Item[]] | undefined {
  const [only] = items;
  if (!only || items.reduce((sum, { text }) => sum + text.length, 0) < SHORTEST_WORTH_SPLITTING) return undefined;
  if (items.length > 1) return halveList(items);
  const [first, second] =
    halveList(splitSentences(only.text))?.map((half) => half.join("\n")) ?? cutInTheMiddle(only.text);
  return [[{ ...only, text: first }], [{ ...only, text: second }]];
}

function cutInTheMiddle(text: string): string[] {
  const characters = [...text];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle + OVERLAP).join(""), characters.slice(middle - OVERLAP).join("")];
}
