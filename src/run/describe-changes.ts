import { fingerprint } from "../text/fingerprint.js";
import { settingsThatMatter } from "./make-manifest.js";
import type { Manifest } from "./manifest.js";

type Described = Pick<Manifest, "settings" | "metrics" | "fingerprints">;

/** Names each difference between two pipelines that could change a result. */
export function describeChanges(before: Described, now: Described): string[] {
  const [old, current] = [settingsThatMatter(before.settings), settingsThatMatter(now.settings)];
  const differs = (key: keyof Manifest["fingerprints"]): boolean => before.fingerprints[key] !== now.fingerprints[key];
  return [
    ...(differs("dataset") || differs("content") ? ["the dataset"] : []),
    ...(differs("corpus") ? ["the corpus"] : []),
    ...(differs("judge") ? ["the judge"] : []),
    ...(differs("prompts") ? ["the judge's prompts"] : []),
    ...(fingerprint(before.metrics) === fingerprint(now.metrics) ? [] : ["the metrics"]),
    ...Object.keys({ ...old, ...current })
      .filter((key) => fingerprint(old[key]) !== fingerprint(current[key]))
      .map((key) => `the setting "${key}"`),
  ];
}
