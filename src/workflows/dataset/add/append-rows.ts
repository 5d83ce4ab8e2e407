import Papa from "papaparse";
import { stringify } from "yaml";
import type { CsvLayout } from "../../../files/read-csv.js";
import { type CsvValue, csvRow } from "../../../report/csv/csv-row.js";

// Each of these keeps every character of `text`, and adds the rows in its style.

type Cells = Record<string, unknown>;

export function appendJsonLines(text: string, rows: Cells[]): string {
  return withLines(
    text,
    rows.map((row) => JSON.stringify(row)),
  );
}

/** Into the file's last list. */
export function appendJson(text: string, rows: Cells[]): string {
  const end = text.slice(0, text.lastIndexOf("]")).trimEnd().length;
  const [, indent] = /\[\s*\n([ \t]*)\{/.exec(text) ?? [];
  const spread = /\[\s*\{\s*\n/.test(text);
  const step = /\n([ \t]+)/.exec(text)?.[1];
  const items = rows.map((row) =>
    `\n${JSON.stringify(row, null, spread ? step : undefined)}`.replaceAll(
      "\n",
      indent === undefined ? "" : newlineOf(text) + indent,
    ),
  );
  return `${text.slice(0, end)},${items.join(",")}${text.slice(end)}`;
}

export function appendYaml(text: string, rows: Cells[]): string {
  const indent = /^\ufeff?( *)-(?: |$)/m.exec(text)?.[1] ?? "";
  const lines = stringify(rows, { lineWidth: 0, version: "1.1" }).trimEnd().split("\n");
  return withLines(
    text,
    lines.map((line) => indent + line),
  );
}

/** A field that has no column gets one, to the right of the others. */
export function appendCsv(text: string, rows: Cells[], { delimiter, header }: CsvLayout): string {
  const added = [...new Set(rows.flatMap(Object.keys))].filter((name) => !header.columns.includes(name));
  const columns = [...header.columns, ...added];
  const lines = rows.map((row) =>
    columns
      .map((name) => csvRow([Object.hasOwn(row, name) ? (row[name] as CsvValue) : ""]).slice(0, -2))
      .join(delimiter),
  );
  if (added.length === 0) return withLines(text, lines);

  const newline = newlineOf(text);
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const body = text.slice(mark.length);
  const pieces: string[] = [];
  let start = 0;
  Papa.parse(body, {
    delimiter,
    newline,
    step({ meta: { cursor } }) {
      const [line, ending] = body.startsWith(newline, cursor - newline.length)
        ? [body.slice(start, cursor - newline.length), newline]
        : [body.slice(start, cursor), ""];
      const more = added.map((name) => delimiter + (pieces.length === header.index ? name : "")).join("");
      if (cursor > start) pieces.push(line + (line && pieces.length >= header.index ? more : "") + ending);
      start = cursor;
    },
  });
  return withLines(mark + pieces.join(""), lines);
}

function withLines(text: string, lines: string[]): string {
  const newline = newlineOf(text);
  return `${text}${text === "" || /[\r\n]$/.test(text) ? "" : newline}${lines.join(newline)}${newline}`;
}

function newlineOf(text: string): "\n" | "\r\n" | "\r" {
  const first = /\r\n?|\n/.exec(text)?.[0];
  return first === "\r\n" || first === "\r" ? first : "\n";
}
