import { inspect } from "node:util";
import { redactSecrets } from "../../text/redact.js";

const LONGEST = 300;

/** A one-line glimpse of a reply, for an error message. */
export function describeValue(value: unknown): string {
  const shown = inspect(value, { depth: 3, maxArrayLength: 2, maxStringLength: 4 * LONGEST, breakLength: Infinity });
  // Before the cut, which could leave half of a secret.
  const line = redactSecrets(shown).replace(/\s+/g, " ");
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}
