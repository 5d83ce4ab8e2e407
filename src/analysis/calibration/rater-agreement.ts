import { cohenKappa, kappaInterval } from "../../stats/agreement/cohen-kappa.js";
import { fleissKappa } from "../../stats/agreement/fleiss-kappa.js";
import { krippendorffAlpha, type Level } from "../../stats/agreement/krippendorff-alpha.js";
import { spearman } from "../../stats/agreement/spearman.js";
import { groupBy } from "../../stats/agreement/totals.js";
import type { Interval } from "../../stats/wilson-interval.js";
import type { Reading } from "./calibration.js";
import type { Label } from "./label.js";

/** A figure is null where it is undefined. The last three need labels that have an order. */
export interface PairAgreement {
  cases: number;
  kappa: number | null;
  kappaInterval: Interval | null;
  linearKappa: number | null;
  quadraticKappa: number | null;
  spearman: number | null;
}

export interface RaterAgreement {
  raters: string[];
  items: number;
  /** The items with two labels or more, on which the figures rest. */
  sharedItems: number;
  fleissKappa: number | null;
  krippendorffAlpha: number | null;
  /** Of `krippendorffAlpha`: nominal for text, ordinal for numbers. */
  level: Level;
  /** For numbers. */
  alphaByLevel?: Record<Level, number | null>;
  pairs: (PairAgreement & { raters: string[] })[];
}

export function readKappa(kappa: number | null): Reading {
  if (kappa === null) return "unknown";
  if (kappa >= 0.8) return "good";
  return kappa >= 0.6 ? "acceptable" : "poor";
}

export function pairAgreement(pairs: readonly (readonly [number, number])[], ordered = true): PairAgreement {
  return {
    cases: pairs.length,
    kappa: cohenKappa(pairs),
    kappaInterval: kappaInterval(pairs),
    linearKappa: ordered ? cohenKappa(pairs, "linear") : null,
    quadraticKappa: ordered ? cohenKappa(pairs, "quadratic") : null,
    spearman: ordered ? spearman(pairs) : null,
  };
}

/** From the labels of each item, at most one a rater. */
export function raterAgreement(items: readonly (readonly Pick<Label, "rater" | "label">[])[]): RaterAgreement {
  const all = items.flat();
  const ordered = all.every(({ label }) => typeof label === "number");
  const codes = new Map(all.map(({ label }, place) => [label, ordered ? Number(label) : place]));
  const coded = items.map((item) =>
    item
      .map(({ rater, label }) => ({ rater, value: codes.get(label) ?? 0 }))
      .sort((a, b) => (a.rater < b.rater ? -1 : 1)),
  );
  const values = coded.map((item) => item.map(({ value }) => value));
  const alpha = (level: Level): number | null => krippendorffAlpha(values, level);
  const meetings = coded.flatMap((item) => item.flatMap((a, place) => item.slice(place + 1).map((b) => ({ a, b }))));
  const byPair = groupBy(meetings, ({ a, b }) => JSON.stringify([a.rater, b.rater]));
  const level = ordered ? "ordinal" : "nominal";
  return {
    raters: [...new Set(all.map(({ rater }) => rater))].sort(),
    items: items.length,
    sharedItems: items.filter((item) => item.length > 1).length,
    fleissKappa: fleissKappa(values),
    krippendorffAlpha: alpha(level),
    level,
    alphaByLevel: ordered
      ? { nominal: alpha("nominal"), ordinal: alpha("ordinal"), interval: alpha("interval") }
      : undefined,
    pairs: [...byPair]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([names, met]) => ({
        raters: JSON.parse(names),
        ...pairAgreement(
          met.map(({ a, b }) => [a.value, b.value]),
          ordered,
        ),
      })),
  };
}
