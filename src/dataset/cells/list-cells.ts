import { parseJson } from "../../files/parse-json.js";
import { parseLiteral } from "../../files/parse-literal.js";
import { isRecord } from "../../files/row.js";
import type { Case } from "../case.js";
import type { Passage } from "../passage.js";
import { toPassage } from "../to-passage.js";
import { isBlank, isNothing, readIdCell, readNumberCell, readTextCell, shown } from "./plain-cells.js";

const OPENS = /^\s*(?:[[{]|array\(|\(['"])/;
const SURELY_A_LIST = /^\s*(?:array\()?\[\s*(?:['"{]|\w+\(\w+=)/;
const EXTENSION = /\.[a-z]{2,4}$/i;
const MARKDOWN_TABLE = /\|[ :]*-{3,}[ :]*\|/;

/** A list or an object that was written into a cell as JSON, Python or NumPy. Any other value is returned as it is. */
export function unpackCell(value: unknown): unknown {
  if (typeof value !== "string" || !OPENS.test(value)) return value;
  try {
    return parseJson(value);
  } catch {
    const literal = parseLiteral(value);
    if (literal !== undefined) return literal;
  }
  if (SURELY_A_LIST.test(value)) {
    throw new Error(
      `${shown(value)} starts as a list and cannot be read as one. It may have been cut short. Write it as ["a", "b"]`,
    );
  }
  return value;
}

/** Short items such as ids and tags, which people also type with separators. */
export function readNamesCell(value: unknown): string[] {
  const unpacked = unpackCell(value);
  const items = typeof unpacked === "string" ? splitNames(unpacked.trim()) : [unpacked].flat();
  return items.filter((item) => !isBlank(item)).map(readIdCell);
}

function splitNames(cell: string): string[] {
  if (/^(none|无|暂无)$/i.test(cell)) return [];
  const text = cell.replace(/^\[([^[\]]*)\]$/, "$1");
  if (text !== cell && /(^|\s)\.\.\.(\s|$)/.test(text))
    throw new Error("NumPy has left out the middle of this list. Save it with tolist()");
  const items = text.split(/[\n;；|]/).flatMap((part) => {
    const pieces = part.split(/[,，、]/).map((piece) => piece.trim());
    // "Terms, Conditions.pdf" is one file's name.
    return EXTENSION.test(part.trim()) && !pieces.every((piece) => EXTENSION.test(piece)) ? [part] : pieces;
  });
  return items.map((item) => item.trim().replace(/^[“‘](.*)[”’]$/, "$1"));
}

export function readRelevantIdsCell(value: unknown, tabular: boolean): NonNullable<Case["relevantIds"]> {
  // pandas writes whole numbers as 12.0 once their column has an empty cell.
  const unpacked = tabular && /^\d+\.0$/.test(String(value)) ? String(value).slice(0, -2) : unpackCell(value);
  if (!isRecord(unpacked)) return [...new Set(readNamesCell(unpacked))];
  return Object.fromEntries(Object.entries(unpacked).map(([id, grade]) => [id, readNumberCell(grade)]));
}

/** Phrases. In a table they may be typed with separators; an ASCII comma is not one inside a number. */
export function readPhrasesCell(value: unknown, tabular: boolean): string[] {
  const unpacked = unpackCell(value);
  const items =
    tabular && typeof unpacked === "string" ? unpacked.split(/[\n;；|，、]|(?<!\d),|,(?!\d{3})/) : [unpacked].flat();
  return items.filter((item) => !isBlank(item)).map(readTextCell);
}

/** Text that is not a list is one passage, except in DeepEval's files. */
export function readPassagesCell(value: unknown, joinsWithPipes: boolean): Passage[] {
  const unpacked = unpackCell(value);
  if (Array.isArray(unpacked)) return unpacked.filter((item) => item !== null).map(readPassage);
  if (typeof value !== "string") return [readPassage(value)];
  if (isNothing(value)) return [];
  if (isRecord(unpacked) && "text" in unpacked) return [readPassage(unpacked)];
  const items = joinsWithPipes && !holdsTable(value) ? value.split("|") : [value];
  return items.filter((item) => item.trim()).map((item) => readPassage(item.trim()));
}

/** A Markdown table's bars cannot be told from those that join DeepEval's lists. */
export function holdsTable(value: unknown): boolean {
  return typeof value === "string" && !SURELY_A_LIST.test(value) && MARKDOWN_TABLE.test(value);
}

function readPassage(item: unknown): Passage {
  if (typeof item !== "string" || !item.startsWith("deepeval_source=")) return toPassage(item);
  const [, documentName, text] = /^deepeval_source=(.*?),deepeval_context=(.*)$/s.exec(item) ?? [];
  return text === undefined ? { text: item } : { text, documentName };
}
