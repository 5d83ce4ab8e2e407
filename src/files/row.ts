import type { ReadOptions } from "./read-chunks.js";

/** One record of a file, whatever its format. */
export interface Row {
  /** By column. In a table every cell is text, and an empty one is "". */
  cells: Record<string, unknown>;
  /** For messages, such as "cases.csv, row 7". */
  where: string;
  /** From a CSV file or a workbook, where an empty cell cannot be told from a missing one. */
  tabular?: boolean;
  /** In a workbook. `alone` when no other sheet has rows of this kind. */
  sheet?: { name: string; alone: boolean };
  /** The columns whose cell is merged with the one above it. */
  mergedDown?: string[];
}

export interface RowOptions extends ReadOptions {
  /** Whether the caller knows a column of this name. The header is the row with the most of them. */
  isKnownColumn(name: string): boolean;
  /** Whether a sheet with these columns holds the caller's rows. Others are passed to `onSkippedSheet`. */
  isWantedSheet?(columns: string[]): boolean;
  onSkippedSheet?(name: string): void;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
