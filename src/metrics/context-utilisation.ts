import { share } from "../stats/share.js";
import { REASONS } from "./applicability.js";
import { passagesFollowed, passageUseMetric } from "./passage-use-metric.js";
import { notApplicable } from "./score.js";

/** Useful passages that support one of the answer's claims / useful passages. */
export const contextUtilisation = passageUseMetric("context_utilisation", "higher", (claims, useful) => {
  const usefulPositions = [...useful.keys()].filter((position) => useful[position]);
  if (usefulPositions.length === 0) return notApplicable(REASONS.noUsefulPassage);
  const used = passagesFollowed(claims);
  return share(usefulPositions, (position) => used.has(position));
});
