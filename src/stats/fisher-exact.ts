import { logGamma } from "./log-gamma.js";

interface Share {
  hits: number;
  of: number;
}

/** Fisher's exact test, one-sided: the chance that a group drawn at random from `all` has at least its hits. */
export function fisherExact(group: Share, all: Share): number {
  const logWays = logChoose(all.of, group.of);
  let p = 0;
  for (let hits = Math.min(group.of, all.hits); hits >= group.hits; hits--) {
    p += Math.exp(logChoose(all.hits, hits) + logChoose(all.of - all.hits, group.of - hits) - logWays);
  }
  return Math.min(1, p);
}

function logChoose(n: number, k: number): number {
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}
