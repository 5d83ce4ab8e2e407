import type { Passage } from "../../dataset/passage.js";
import { toPassage } from "../../dataset/to-passage.js";
import { messageOf } from "../../errors.js";
import { isRecord } from "../../files/row.js";
import { describeValue } from "./describe-value.js";

/** Where search engines and frameworks put a passage's own fields, beside its score. */
const WRAPPERS = ["node", "document", "segment", "chunk", "entity", "payload", "_source"];
const TEXTS = ["text", "content", "page_content", "pageContent", "chunk_text", "snippet"];
const PROSE = /(?:\p{L}+\P{L}* ){3}\p{L}|\p{sc=Han}{8}/u;

/** Validates what `source` gave as its passages. Only an empty list means "retrieved nothing". */
export function readPassages(value: unknown, source: string): Passage[] {
  if (!Array.isArray(value)) {
    throw new Error(`Expected a list of passages from ${source}, but got ${describeValue(value)}`);
  }
  return Array.from(value, (item, index) => {
    try {
      return readPassage(unwrapPassage(item));
    } catch (error) {
      throw new Error(`Passage ${index + 1} from ${source} cannot be read: ${messageOf(error)}`);
    }
  });
}

export function unwrapPassage(item: unknown): unknown {
  if (Array.isArray(item) && item.length === 2 && isRecord(item[0]) && typeof item[1] === "number") {
    return { ...item[0], score: item[1] };
  }
  // Beside a passage's own text, a "document" is the one that it came from.
  if (!isRecord(item) || hasText(item)) return item;
  const wrapper = WRAPPERS.find((key) => isRecord(item[key]));
  if (wrapper === undefined) return item;
  const { [wrapper]: inner, ...outer } = item;
  return Object.assign({}, inner, outer);
}

export function hasText(item: unknown): boolean {
  return isRecord(item) && TEXTS.some((key) => typeof item[key] === "string");
}

function readPassage(item: unknown): Passage {
  const passage = toPassage(item);
  if (passage.text !== "" || !isRecord(item)) return passage;
  const metadata = isRecord(item.metadata) ? item.metadata : {};
  if (typeof metadata.text === "string") return { ...passage, text: metadata.text };
  if (item.text === "") return passage;
  // Ids alone are a fair reply, but text under an unknown name must not reach the generator as an empty passage.
  const known = Object.values(passage);
  const unread = Object.entries(item).find(
    ([, value]) => typeof value === "string" && !known.includes(value) && PROSE.test(value.slice(0, 200)),
  );
  if (unread) throw new Error(`it has no "text". If "${unread[0]}" is its text, rename it or set paths.text.`);
  return passage;
}
