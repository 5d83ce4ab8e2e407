const TOKEN =
  /[\s,]*(?:[ub]?'([^'\\]*(?:\\.[^'\\]*)*)'|[ub]?"([^"\\]*(?:\\.[^"\\]*)*)"|(-?\d[\d.]*(?:e[+-]?\d+)?)(?![\w-])|([a-z_][\w.]*[(=]?)|([[\]{}():]))/isy;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))/gs;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", "'": "'", '"': '"' };
const CONSTANTS = new Map<string, unknown>([
  ["None", null],
  ["nan", null],
  ["null", null],
  ["True", true],
  ["true", true],
  ["False", false],
  ["false", false],
]);
const MAX_DEPTH = 50;

class Mark {
  constructor(readonly text: string) {}
}

/**
 * Reads a value as Python or NumPy prints it, without running anything; undefined if it is not one.
 * Commas are optional, since NumPy leaves them out. Numbers stay text, so that long ids keep their digits.
 * A call such as `Document(page_content='x')` gives its named arguments, and `array([1], dtype=object)` its first.
 */
export function parseLiteral(text: string): unknown {
  let position = 0;

  function next(depth: number): unknown {
    TOKEN.lastIndex = position;
    const match = TOKEN.exec(text);
    if (!match || depth > MAX_DEPTH) throw new SyntaxError();
    position = TOKEN.lastIndex;
    const [, single, double, number, word, mark] = match;
    const quoted = single ?? double;
    if (quoted !== undefined) return quoted.replace(ESCAPE, unescaped);
    if (number !== undefined) return number;
    if (word?.endsWith("(")) return call(until(")", depth));
    if (word !== undefined && CONSTANTS.has(word)) return CONSTANTS.get(word);
    if (mark === "[" || mark === "(") return values(until(mark === "[" ? "]" : ")", depth));
    if (mark === "{") return braces(until("}", depth));
    return new Mark(word ?? mark ?? "");
  }

  function until(close: string, depth: number): unknown[] {
    const items: unknown[] = [];
    for (let item = next(depth + 1); !(item instanceof Mark && item.text === close); item = next(depth + 1))
      items.push(item);
    return items;
  }

  try {
    const [value] = values([next(0)]);
    return text.slice(position).trim() ? undefined : value;
  } catch {
    return undefined;
  }
}

function values(items: unknown[]): unknown[] {
  if (items.some((item) => item instanceof Mark)) throw new SyntaxError();
  return items;
}

/** A dict, or a set. */
function braces(items: unknown[]): unknown {
  if (items.length > 0 && !(items[1] instanceof Mark)) return values(items);
  const entries: unknown[][] = [];
  for (let index = 0; index < items.length; index += 3) {
    const colon = items[index + 1];
    if (!(colon instanceof Mark && colon.text === ":") || index + 2 >= items.length) throw new SyntaxError();
    entries.push(values([items[index], items[index + 2]]));
  }
  return Object.fromEntries(entries);
}

function call(items: unknown[]): unknown {
  if (!(items[0] instanceof Mark)) return items[0];
  const entries: unknown[][] = [];
  for (let index = 0; index < items.length; index += 2) {
    const name = items[index];
    if (!(name instanceof Mark && name.text.endsWith("="))) throw new SyntaxError();
    entries.push(values([name.text.slice(0, -1), items[index + 1]]));
  }
  return Object.fromEntries(entries);
}

function unescaped(whole: string, byte?: string, short?: string, long?: string, letter?: string): string {
  const code = byte ?? short ?? long;
  return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (ESCAPED[letter ?? ""] ?? whole);
}
