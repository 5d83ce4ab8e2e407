import { pipeline } from "node:stream/promises";
import type { Case } from "../../dataset/case.js";
import { layOutTable, nameCell } from "../../report/terminal/lay-out-table.js";
import { painter } from "../../report/terminal/paint.js";
import { printable, shorten } from "../../report/terminal/terminal-text.js";
import { formatCount, translator } from "../../report/wording/translator.js";
import type { Language, Localized } from "../../text/language.js";

const MOST_LISTED = 10;
const LINE_WIDTH = 160;
const BATCH_LENGTH = 1 << 16;

type Cases = AsyncIterable<Case> | Iterable<Case>;

export async function* jsonLinesOf(cases: Cases): AsyncGenerator<string> {
  let batch = "";
  for await (const item of cases) {
    batch += `${JSON.stringify(item)}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

export async function printCases(cases: Cases): Promise<void> {
  await pipeline(jsonLinesOf(cases), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== "EPIPE") throw error;
  });
}

export function readingLines(columns: Record<string, string>, notices: Localized[], language: Language): string[] {
  const renamed = Object.entries(columns).map(([column, field]) => `${column} → ${field}`);
  const heading = renamed.length > 0 ? [translator(language)("Columns: ", "列：") + renamed.join(", ")] : [];
  return [...heading, ...notices.map((notice) => notice[language])].map(printable);
}

export function tableLines(rows: (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => nameCell(typeof cell === "number" ? formatCount(cell) : cell)));
  return layOutTable(cells, { width: LINE_WIDTH, paint: painter(false), align: "right" });
}

/** A heading with its count, and the first few items. */
export function listLines(heading: string, items: string[], language: Language): string[] {
  const t = translator(language);
  const more = items.length - MOST_LISTED;
  return [
    `${heading}${t(": ", "：")}${formatCount(items.length)}`,
    ...items.slice(0, MOST_LISTED).map((item) => `  ${shorten(printable(item.slice(0, 1000)), LINE_WIDTH)}`),
    ...(more > 0
      ? [t(`  and ${formatCount(more)} more (--json lists all)`, `  另有 ${formatCount(more)} 项（--json 列出全部）`)]
      : []),
  ];
}

/** Leaves an empty line between blocks. */
export function joinBlocks(blocks: string[][]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
