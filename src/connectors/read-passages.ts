import type { Passage } from "../dataset/passage.js";
import { passageSchema } from "../dataset/passage-schema.js";
import { describeValue } from "./describe-value.js";

/** Validates what `source` gave as its passages. Only an empty list means "retrieved nothing". */
export function readPassages(value: unknown, source: string): Passage[] {
  if (!Array.isArray(value)) {
    throw new Error(`Expected a list of passages from ${source}, but got ${describeValue(value)}`);
  }
  return Array.from(value, (item, index) => {
    const parsed = passageSchema.safeParse(item);
    if (parsed.success) return parsed.data;
    const expected = "a string, or an object such as { id, text, score }";
    throw new Error(`Passage ${index + 1} from ${source} should be ${expected}, but is ${describeValue(item)}`);
  });
}
