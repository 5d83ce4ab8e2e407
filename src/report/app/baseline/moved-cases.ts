import type { MovedCase } from "../../../analysis/compare/comparison.js";
import { summary } from "../embedded-data.js";

export type Move = MovedCase & { way: "broken" | "mended" };

/** By id, the cases that broke and then those that were mended. */
export const movedCases = new Map<string, Move>(
  (["broken", "mended"] as const).flatMap((way) =>
    (summary.comparison?.[way] ?? []).map((moved) => [moved.id, { ...moved, way }] as const),
  ),
);
