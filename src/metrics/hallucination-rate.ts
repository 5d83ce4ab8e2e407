import { claimsMetric } from "./claims-metric.js";

/** 1 if any claim is not supported. */
export const hallucinationRate = claimsMetric("hallucination_rate", "lower", (claims) =>
  claims.some((claim) => claim.verdict !== "supported"),
);
