import { share } from "../stats/share.js";
import { passageUseMetric } from "./passage-use-metric.js";

/** Supported claims that rest only on passages judged not useful / claims. Lower is better. */
export const noiseSensitivity = passageUseMetric("noise_sensitivity", "lower", (claims, useful) =>
  share(
    claims,
    ({ verdict, citations }) =>
      verdict === "supported" && citations.length > 0 && citations.every(({ passage }) => !useful[passage]),
  ),
);
