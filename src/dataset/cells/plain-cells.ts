// Each reader throws a plain Error, to which its caller adds the file, row and column.

/** What spreadsheets, databases and pandas put where there is nothing. */
const NOTHING = /^(nan|#?n\/a|null|<na>|[-—/]+)$/i;
const YES = /^(true|t|yes|y|1|1\.0|是|是的|对|真|有|可|可以|能|√|✓|✔)$/i;
const NO = /^(false|f|no|n|0|0\.0|否|不|不是|错|假|无|不可|不可以|不能|×|✗|✘)$/i;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && !value.trim());
}

/** Blank, or a placeholder such as "N/A". */
export function isNothing(value: unknown): boolean {
  return isBlank(value) || (typeof value === "string" && value.length < 10 && NOTHING.test(value.trim()));
}

export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export function readTextCell(value: unknown): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  throw new Error(`expected text, and found ${shown(value)}`);
}

export function readIdCell(value: unknown): string {
  const id = readTextCell(value);
  if (/^\d\.\d+E\+\d\d$/.test(id)) {
    throw new Error(`a spreadsheet has rounded this id to ${id}. Format the column as text, and enter the ids again`);
  }
  return id;
}

export function readFlagCell(value: unknown): boolean {
  const text = readTextCell(value);
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw new Error(`expected yes or no (true, false, 1, 0, 是, 否), and found ${shown(value)}`);
}

/** Takes a decimal comma and a percent sign too. */
export function readNumberCell(value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const text = readTextCell(value).normalize("NFKC");
  const [, digits, percent] = /^([+-]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?) ?(%?)$/i.exec(text) ?? [];
  if (digits === undefined) throw new Error(`expected a number, and found ${shown(value)}`);
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits))
    throw new Error(`${text} could be a decimal or thousands. Write it without the comma`);
  return Number(digits.replace(",", ".")) / (percent ? 100 : 1);
}
