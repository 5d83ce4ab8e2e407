import { InputError, messageOf } from "../errors.js";
import { fileSize } from "./file-size.js";
import { parseJson } from "./parse-json.js";
import { readChunks } from "./read-chunks.js";
import { readLines } from "./read-lines.js";
import { readText } from "./read-text.js";
import { isRecord, type Row, type RowOptions } from "./row.js";

/** The keys under which tools wrap their list of rows. */
const WRAPPERS = ["cases", "results", "tests", "goldens", "examples", "data", "rows", "questions", "samples", "items"];

export async function* readJsonLines(path: string, options: RowOptions): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of readLines(path, options)) {
    number++;
    // Joining files leaves a byte order mark at the start of a line, and trim() takes that too.
    const text = line.trim();
    if (!text) continue;
    if (number === 1 && text.startsWith("[")) return yield* readJson(path, options);
    const where = `${path}, line ${number}`;
    let value: unknown;
    try {
      value = parseJson(text);
    } catch (error) {
      throw new InputError(`${where}: not valid JSON (${messageOf(error)}). Each line must hold one whole object.`);
    }
    yield toRow(value, where);
  }
}

export async function* readJson(path: string, options: RowOptions): AsyncGenerator<Row> {
  // pandas and Hugging Face write JSON Lines under the name .json.
  if (await startsAsJsonLines(path, options)) return yield* readJsonLines(path, options);
  const text = await readText(path, options);
  if (!text.trim()) return;
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    const message = messageOf(error);
    const position = faultPosition(text, message);
    const line = position < 0 ? "" : `, line ${text.slice(0, position).split("\n").length}`;
    throw new InputError(`${path}${line}: not valid JSON (${message.replace(/\s+/g, " ")}).`);
  }
  yield* rowsOf(value, path, options);
}

/** V8 gives either a position or an excerpt that starts ten characters before the fault. */
function faultPosition(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  const [, cut, excerpt] = /', (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  return excerpt !== undefined && text.includes(excerpt) ? text.indexOf(excerpt) + (cut ? 10 : 0) : -1;
}

export async function* readYaml(path: string, options: RowOptions): AsyncGenerator<Row> {
  await fileSize(path, { megabytes: 20, fix: "Save it as JSON Lines, which has no limit." });
  const [{ parse }, text] = await Promise.all([import("yaml"), readText(path, options)]);
  let value: unknown;
  try {
    // With no number type, an id such as 007 and a reference such as 1.10 stay as they were typed.
    value = parse(text, { schema: "failsafe", customTags: ["null", "bool"], merge: true, logLevel: "error" });
  } catch (error) {
    throw new InputError(`${path}: not valid YAML. ${messageOf(error)}`);
  }
  if (value !== null) yield* rowsOf(value, path, options);
}

export function toRow(value: unknown, where: string): Row {
  if (isRecord(value)) return { cells: value, where };
  throw new InputError(
    `${where}: expected an object with named fields, and found ${JSON.stringify(value)?.slice(0, 60)}.`,
  );
}

/** The key that holds the list of rows, in a file whose top level is an object. */
function wrapperKey(value: Record<string, unknown>, isKnownColumn: RowOptions["isKnownColumn"]): string | undefined {
  const holdsRows = (key: string): boolean => {
    const list = value[key];
    if (!Array.isArray(list)) return false;
    return WRAPPERS.includes(key)
      ? list.every(isRecord)
      : !isKnownColumn(key) && list.length > 0 && list.every(isRecord);
  };
  const keys = Object.keys(value).filter(holdsRows);
  const usual = keys.filter((key) => WRAPPERS.includes(key));
  return [usual, keys].find((found) => found.length === 1)?.[0];
}

function* rowsOf(value: unknown, path: string, { isKnownColumn }: RowOptions): Generator<Row> {
  const list = isRecord(value) ? unwrap(value, path, isKnownColumn) : value;
  if (!Array.isArray(list)) throw new InputError(`${path}: expected a list of rows.`);
  for (const [index, item] of list.entries()) yield toRow(item, `${path}, item ${index + 1}`);
}

function unwrap(value: Record<string, unknown>, path: string, isKnownColumn: RowOptions["isKnownColumn"]): unknown {
  const key = wrapperKey(value, isKnownColumn);
  if (key !== undefined) return value[key];
  if (!Object.keys(value).some(isKnownColumn)) return undefined;
  // A list for each column, as Dataset.from_dict takes it, or an object by row number, as pandas writes it.
  const columns = Object.entries(value).map(([name, cells]) => ({ name, cells: columnCells(cells) }));
  if (columns.some(({ cells }) => !cells)) return [value];
  const length = columns[0]?.cells?.length ?? 0;
  const uneven = columns.find(({ cells }) => cells?.length !== length);
  if (uneven) {
    throw new InputError(
      `${path}: "${uneven.name}" has ${uneven.cells?.length} values, and "${columns[0]?.name}" has ${length}.`,
    );
  }
  return Array.from({ length }, (_, row) => Object.fromEntries(columns.map(({ name, cells }) => [name, cells?.[row]])));
}

function columnCells(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  return isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : undefined;
}

/** Whether a whole object on the first line is followed by another line. */
export async function startsAsJsonLines(path: string, { encoding }: Pick<RowOptions, "encoding">): Promise<boolean> {
  let start = "";
  for await (const chunk of readChunks(path, { encoding })) {
    start += chunk;
    if (start.length > 1e6) break;
  }
  return /^\s*\{[^\n]*\}[ \t]*\n\s*\{/.test(start);
}
