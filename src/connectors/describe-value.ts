import { inspect } from "node:util";

const LONGEST = 300;

/** A one-line glimpse of a reply, for an error message. */
export function describeValue(value: unknown): string {
  const shown = inspect(value, { depth: 2, maxArrayLength: 2, maxStringLength: LONGEST, breakLength: Infinity });
  const line = shown.replace(/\s+/g, " ");
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}
