import type { Claim } from "../judges/evidence.js";
import { share } from "../stats/share.js";
import { claimsMetric } from "./claims-metric.js";

/** Supported claims / claims. A claim that the passages neither support nor contradict earns nothing. */
export function faithfulnessOf(claims: readonly Claim[]): number {
  return share(claims, (claim) => claim.verdict === "supported");
}

export const faithfulness = claimsMetric("faithfulness", "higher", faithfulnessOf);
