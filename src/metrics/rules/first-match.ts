import { type Context, createContext, Script } from "node:vm";
import { InputError } from "../../errors.js";

const LIMIT_SECONDS = 2;
const search = new Script("pattern.exec(text)?.[0]");
let context: Context | undefined;

/** The first match. Only a script can be stopped from outside, and a pattern such as (a+)+$ can run for years. */
export function firstMatch(pattern: RegExp, text: string): string | undefined {
  context ??= createContext();
  try {
    return search.runInContext(Object.assign(context, { pattern, text }), { timeout: LIMIT_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new InputError(
      `rules: the pattern ${pattern} took over ${LIMIT_SECONDS} s on one answer. Look for a repeat inside a repeat, such as (a+)+.`,
    );
  }
}
