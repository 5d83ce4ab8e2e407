export type CsvValue = string | number | boolean | object | null | undefined;

/** Without it, Excel reads UTF-8 in the system's code page. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Excel spills a longer cell into the rows below. One place is kept for the quote that disarms a formula. */
const CELL_LIMIT = 32_767 - 1;
const CUT_MARK = "…[cut to fit a cell]";
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A line that a spreadsheet reads as it is meant: text never runs as a formula, and lists and objects are JSON. */
export function csvRow(values: readonly CsvValue[]): string {
  return `${values.map(csvCell).join(",")}\r\n`;
}

function csvCell(value: CsvValue): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const fitted = typeof value === "string" ? fitText(value, CELL_LIMIT) : fitJson(value);
  const text = FORMULA_START.test(fitted) ? `'${fitted}` : fitted;
  // Where Excel's separator is a semicolon, an unquoted one would start a new cell.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function fitText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return text.slice(0, limit - CUT_MARK.length).replace(/[\ud800-\udbff]$/, "") + CUT_MARK;
}

/** Shortens the longest strings inside, so that the cell still parses and keeps every item. */
function fitJson(value: object): string {
  let json = JSON.stringify(value);
  for (let longest = CELL_LIMIT; json.length > CELL_LIMIT; longest = Math.floor(longest * 0.7)) {
    if (longest < 2 * CUT_MARK.length) return JSON.stringify([CUT_MARK]);
    json = JSON.stringify(value, (_key, item) => (typeof item === "string" ? fitText(item, longest) : item));
  }
  return json;
}
