import { share } from "../stats/share.js";
import { usefulnessMetric } from "./usefulness-metric.js";

/** Useful passages / passages, whatever their order; 0 if none came back. */
export const usefulContextRate = usefulnessMetric("useful_context_rate", (useful) =>
  useful.length === 0 ? 0 : share(useful, Boolean),
);
