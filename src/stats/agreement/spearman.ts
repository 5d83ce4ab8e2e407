import { midRanks } from "./mid-ranks.js";
import { crossDeviations } from "./totals.js";

/** The correlation of ranks. Null when either side never varies. */
export function spearman(pairs: readonly (readonly [number, number])[]): number | null {
  const ranksOf = (side: 0 | 1): number[] => {
    const values = pairs.map((pair) => pair[side]);
    return values.map(midRanks(values));
  };
  const [first, second] = [ranksOf(0), ranksOf(1)];
  const spread = Math.sqrt(crossDeviations(first, first) * crossDeviations(second, second));
  return spread > 0 ? crossDeviations(first, second) / spread : null;
}
