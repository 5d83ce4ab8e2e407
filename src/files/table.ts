import { InputError } from "../errors.js";
import type { RowOptions } from "./row.js";

/** How far down a header may lie, below titles and instructions. */
export const HEADER_SEARCH_ROWS = 50;

export interface Header {
  /** Its row, from 0. */
  index: number;
  /** "" for a column with no name, such as pandas's index. */
  columns: string[];
  /** Higher is likelier; under 1 when no column is known. */
  score: number;
}

/** The first of the rows with the most known columns. A row of one cell loses a tie, since it may be a title. */
export function findHeader(rows: readonly string[][], isKnownColumn: RowOptions["isKnownColumn"]): Header | undefined {
  let best: Header | undefined;
  for (const [index, row] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const columns = row.map((cell) => cell.trim().replace(/^Unnamed: \d+$/, ""));
    const named = [...new Set(columns)].filter(Boolean);
    const score = named.filter(isKnownColumn).length + (named.length > 1 ? 0.5 : 0);
    if (named.length > 0 && (!best || score > best.score)) best = { index, columns, score };
  }
  return best;
}

/** Returns what turns a line of the table into cells by column, or into nothing if it is empty or a repeated header. */
export function cellNamer(
  header: Header,
  table: string,
  isKnownColumn: RowOptions["isKnownColumn"],
): (line: readonly string[]) => Record<string, string> | undefined {
  const named: [string, number][] = [];
  for (const [index, name] of header.columns.entries()) {
    const repeated = header.columns.indexOf(name) < index;
    if (name && repeated && isKnownColumn(name)) {
      throw new InputError(`${table}, row ${header.index + 1}: two columns are named "${name}". Rename one of them.`);
    }
    if (name) named.push([repeated ? `${name} (${index + 1})` : name, index]);
  }
  const blank = Object.fromEntries(named.map(([name]) => [name, ""]));
  return (line) => {
    if (named.every(([, index]) => !line[index]?.trim())) return undefined;
    if (named.every(([, index]) => line[index]?.trim() === header.columns[index])) return undefined;
    // Copying `blank` makes each column an own property first, so that one named __proto__ is a plain cell.
    const cells = { ...blank };
    for (const [name, index] of named) cells[name] = line[index] ?? "";
    return cells;
  };
}
