import readExcelFile from "read-excel-file/node";
import { InputError, messageOf } from "../errors.js";
import { readOfficeFile } from "./read-office-file.js";
import type { Row, RowOptions } from "./row.js";
import { formatNumber, type SheetLayout, sheetLayouts } from "./sheet-layout.js";
import { cellNamer, findHeader, HEADER_SEARCH_ROWS, type Header } from "./table.js";

const FIX = "Save it again as .xlsx, or as CSV, which has no limit.";
const MOST_CELLS = 20_000_000;

interface Table {
  name: string;
  lines: string[][];
  header: Header;
  merges: SheetLayout["merges"];
}

/** The rows of every visible sheet that has the wanted columns. Merged cells fill down. */
export async function* readWorkbook(path: string, options: RowOptions): AsyncGenerator<Row> {
  const bytes = await readOfficeFile(path, FIX);
  const layouts = sheetLayouts(bytes);
  if (layouts.reduce((sum, { area }) => sum + area, 0) > MOST_CELLS) {
    throw new InputError(
      `${path} spans over the limit of ${MOST_CELLS / 1e6} million cells. Delete any stray value far from the table, or save it as CSV.`,
    );
  }
  const sheets = await readExcelFile(bytes).catch((error: unknown) => {
    throw new InputError(`Cannot read ${path} as a workbook (${messageOf(error)}). ${FIX}`);
  });
  const wanted: Table[] = [];
  const others: Table[] = [];
  for (const [index, { sheet: name, data }] of sheets.entries()) {
    const { hidden = false, merges = [], formats = [] } = layouts[index] ?? {};
    const lines = shownCells(data, formats);
    const header = findSheetHeader(lines, merges, options);
    if (!header) continue;
    const isWanted = !hidden && (options.isWantedSheet?.(header.columns) ?? header.score >= 1);
    (isWanted ? wanted : others).push({ name, lines, header, merges });
  }
  // With no such sheet, the first one's rows let the caller say which columns it found.
  if (wanted.length === 0) wanted.push(...others.splice(0, 1));
  for (const { name } of others) options.onSkippedSheet?.(name);
  for (const table of wanted) yield* tableRows(table, `${path}, sheet "${table.name}"`, wanted.length === 1, options);
}

/** A header may take two rows, with the columns that have no subheading merged across both. */
function findSheetHeader(
  lines: string[][],
  merges: Table["merges"],
  { isKnownColumn }: RowOptions,
): Header | undefined {
  const top = lines.slice(0, HEADER_SEARCH_ROWS).map((line) => [...line]);
  for (const { from, to } of merges) {
    const [upper, lower] = [top[from.row], top[to.row]];
    if (!upper || !lower || !isKnownColumn(upper[from.column] ?? "") || upper === lower) continue;
    top[to.row] = upper.map((cell, column) => lower[column] || cell);
    top[from.row] = [];
    break;
  }
  const [plain, joined] = [lines, top].map((rows) => findHeader(rows, isKnownColumn));
  return joined && joined.score >= (plain?.score ?? 0) ? joined : plain;
}

function* tableRows(
  { name, lines, header, merges }: Table,
  place: string,
  alone: boolean,
  options: RowOptions,
): Generator<Row> {
  const mergedDown = new Map<number, string[]>();
  const banners = new Set<number>();
  for (const { from, to } of merges) {
    if (from.row <= header.index) continue;
    const value = lines[from.row]?.[from.column] ?? "";
    // A heading or a note that runs across the table is not one of its rows.
    const across = header.columns.slice(from.column, to.column + 1).filter(Boolean).length;
    if (across > 1 && across === header.columns.filter(Boolean).length) {
      for (let row = from.row; row <= Math.min(to.row, lines.length); row++) banners.add(row);
    }
    for (const [offset, line] of lines.slice(from.row + 1, to.row + 1).entries()) {
      const row = from.row + 1 + offset;
      line[from.column] = value;
      mergedDown.set(row, [...(mergedDown.get(row) ?? []), header.columns[from.column] ?? ""]);
    }
  }
  const nameCells = cellNamer(header, place, options.isKnownColumn);
  const sheet = { name: name.trim(), alone };
  for (const [index, line] of lines.entries()) {
    const cells = index > header.index && !banners.has(index) ? nameCells(line) : undefined;
    if (!cells) continue;
    const merged = mergedDown.get(index);
    if (merged && Object.keys(cells).every((column) => merged.includes(column) || !cells[column])) continue;
    yield { cells, where: `${place}, row ${index + 1}`, tabular: true, sheet, mergedDown: merged };
  }
}

function shownCells(data: unknown[][], formats: SheetLayout["formats"]): string[][] {
  const lines = data.map((line) => line.map(cellText));
  for (const { row, column, format } of formats) {
    const [line, value] = [lines[row], data[row]?.[column]];
    if (line && typeof value === "number") line[column] = formatNumber(value, format);
  }
  return lines;
}

function cellText(value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (!(value instanceof Date)) return String(value ?? "").replace(/\r\n?/g, "\n");
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
  const [day = "", time = ""] = moment.replace(/(:00)?\.000Z$/, "").split("T");
  // A time with no date is stored as a fraction of the calendar's first day.
  if (day < "1900") return time;
  return time === "00:00" ? day : `${day} ${time}`;
}
