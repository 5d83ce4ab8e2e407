import type { Paint, Style } from "./paint.js";
import { printable, shorten, textWidth } from "./terminal-text.js";

/** A cell is a run of differently styled pieces. */
export type Cell = { text: string; style?: Style }[];

interface TableOptions {
  width: number;
  paint: Paint;
  /** Of every column but the first. */
  align: "left" | "right";
}

const GAP = 2;
const WIDEST_NAME = 28;

export function nameCell(text: string, style?: Style, width = WIDEST_NAME): Cell {
  return [{ text: shorten(printable(text), width), style }];
}

/**
 * Aligns rows under the first, which is the heading. Columns that do not fit go to further blocks, each of which
 * repeats the first column. A row with nothing to show in a block is left out of it.
 */
export function layOutTable(rows: Cell[][], { width, paint, align }: TableOptions): string[] {
  const widthOf = (cell: Cell = []): number => textWidth(cell.map(({ text }) => text).join(""));
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const render = (row: Cell[], column: number): string => {
    const text = (row[column] ?? []).map((piece) => paint(piece.style, piece.text)).join("");
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(row[column]));
    return align === "right" && column > 0 ? padding + text : text + padding;
  };
  return splitColumns(widths, width).flatMap((columns, block) => [
    ...(block > 0 ? [""] : []),
    ...rows
      .filter((row, index) => index === 0 || columns.some((column) => widthOf(row[column]) > 0))
      .map((row) =>
        [0, ...columns]
          .map((column) => render(row, column))
          .join(" ".repeat(GAP))
          .trimEnd(),
      ),
  ]);
}

function splitColumns([first = 0, ...rest]: number[], width: number): number[][] {
  const blocks: number[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const [index, columnWidth] of rest.entries()) {
    if (used + GAP + columnWidth > width) {
      blocks.push([]);
      used = first;
    }
    blocks.at(-1)?.push(index + 1);
    used += GAP + columnWidth;
  }
  return blocks;
}
