import { unzipSync } from "fflate";

export interface Position {
  row: number;
  column: number;
}

/** What the workbook reader leaves out. Rows and columns count from 0. */
export interface SheetLayout {
  hidden: boolean;
  /** Rows times columns, up to the last cell that has a value. */
  area: number;
  merges: { from: Position; to: Position }[];
  /** Cells shown as a percentage, with leading zeros or with fixed decimals. */
  formats: (Position & { format: string })[];
}

const BUILT_IN_FORMATS: [string, string][] = [
  ["2", "0.00"],
  ["9", "0%"],
  ["10", "0.00%"],
];
const PLAIN_FORMAT = /^(0+)(?:\.(0+))?(%?)$/;

/** One for each sheet, in the workbook's order. */
export function sheetLayouts(workbook: Uint8Array): SheetLayout[] {
  const part = (name: string): string =>
    new TextDecoder().decode(unzipSync(workbook, { filter: (file) => file.name === name })[name]);
  const targets = new Map(
    tags(part("xl/_rels/workbook.xml.rels"), "Relationship").map((tag) => [
      attribute(tag, "Id"),
      attribute(tag, "Target"),
    ]),
  );
  const formats = styleFormats(part("xl/styles.xml"));
  return tags(part("xl/workbook.xml"), "sheet").map((sheet) => {
    const xml = part(`xl/${targets.get(attribute(sheet, "\\w+:id"))?.replace(/^\/?(xl\/)?/, "")}`);
    return {
      hidden: /hidden/i.test(attribute(sheet, "state")),
      area: areaOf(xml),
      merges: tags(xml, "mergeCell").map((tag) => {
        const [from = "", to = from] = attribute(tag, "ref").split(":");
        return { from: position(from), to: position(to) };
      }),
      formats: (formats.some(Boolean) ? tags(xml, "c") : []).flatMap((tag) => {
        const format = formats[Number(attribute(tag, "s"))];
        return format ? [{ ...position(attribute(tag, "r")), format }] : [];
      }),
    };
  });
}

/** As the sheet shows it, so that 15% is not read as 0.15, nor 007 as 7. Digits are never rounded away. */
export function formatNumber(value: number, format = "0"): string {
  const [, whole = "0", decimals = "", percent = ""] = PLAIN_FORMAT.exec(format) ?? [];
  const exact = Number.isInteger(value) && !percent ? value : Number((percent ? value * 100 : value).toPrecision(15));
  if (exact >= 1e15) return exact.toExponential(5).toUpperCase();
  const [integer = "", fraction = ""] = String(exact).split(".");
  const padded = fraction.padEnd(decimals.length, "0");
  return `${exact < 0 ? integer : integer.padStart(whole.length, "0")}${padded && `.${padded}`}${percent}`;
}

function areaOf(xml: string): number {
  const last = { row: -1, column: -1 };
  for (const [, reference = ""] of xml.matchAll(/<(?:\w+:)?c\b[^<>]*?\sr="(\w+)"[^<>/]*>(?!<\/)/g)) {
    const { row, column } = position(reference);
    last.row = Math.max(last.row, row);
    last.column = Math.max(last.column, column);
  }
  return (last.row + 1) * (last.column + 1);
}

function styleFormats(styles: string): (string | undefined)[] {
  const custom = tags(styles, "numFmt").map((tag): [string, string] => [
    attribute(tag, "numFmtId"),
    attribute(tag, "formatCode"),
  ]);
  const codes = new Map([...BUILT_IN_FORMATS, ...custom].filter(([, code]) => PLAIN_FORMAT.test(code)));
  return tags(styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? "", "xf").map((tag) =>
    codes.get(attribute(tag, "numFmtId")),
  );
}

function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:[^<>"]|"[^"<]*")*>`, "g")) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";
}

function position(reference: string): Position {
  const [, letters = "", digits = ""] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(digits) - 1,
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}
