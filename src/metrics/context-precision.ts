import { runningPrecision } from "./ranking/running-precision.js";
import { usefulnessMetric } from "./usefulness-metric.js";

/** The mean of the precision at each useful passage's rank; 0 if none is useful. */
export const contextPrecision = usefulnessMetric("context_precision", (useful) => {
  const precisions = runningPrecision(useful).filter((_, index) => useful[index]);
  if (precisions.length === 0) return 0;
  return precisions.reduce((sum, precision) => sum + precision) / precisions.length;
});
