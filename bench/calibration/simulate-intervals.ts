import { correctedMean } from "../../src/stats/agreement/corrected-mean.js";
import { crossDeviations, mean, sum } from "../../src/stats/agreement/totals.js";
import { seededRandom } from "../../src/stats/seeded-random.js";
import { share } from "../../src/stats/share.js";
import { type Interval, wilsonInterval, Z_95 } from "../../src/stats/wilson-interval.js";

export interface Scored {
  judge: number;
  people: number;
}

/** One simulated run: all its cases, and those that people labelled. */
export type Draw = (random: () => number) => { all: Scored[]; sample: Scored[] };

export type Coverage = Record<"corrected" | "textbook" | "wilson", { covered: number; width: number }>;

/** The run is the set itself, and the labels are drawn from it without replacement, as the review queue does. */
export function fromSet(all: Scored[], labels: number): Draw {
  return (random) => {
    const places = new Set<number>();
    while (places.size < Math.min(labels, all.length)) places.add(Math.floor(random() * all.length));
    return { all, sample: [...places].flatMap((place) => all[place] ?? []) };
  };
}

/** Each run has new cases, so the judge's own mean varies too. */
export function fromSource(next: (random: () => number) => Scored, cases: number, labels: number): Draw {
  return (random) => {
    const all = Array.from({ length: cases }, () => next(random));
    return { all, sample: all.slice(0, labels) };
  };
}

/** How often each kind of interval holds `truth`, and its mean width. */
export function simulateIntervals(draw: Draw, truth: number, draws: number): Coverage {
  const random = seededRandom(8);
  const intervals = Array.from({ length: draws }, () => {
    const { all, sample } = draw(random);
    const judged = all.map(({ judge }) => judge);
    return {
      corrected: correctedMean(sample, { judgeMean: mean(judged), cases: all.length }),
      textbook: textbookInterval(sample, judged),
      wilson: wilsonInterval(sum(sample.map(({ people }) => people)), sample.length),
    };
  });
  const measure = (kind: keyof Coverage): Coverage[typeof kind] => ({
    covered: share(intervals, (one) => one[kind].low <= truth && truth <= one[kind].high),
    width: mean(intervals.map((one) => one[kind].high - one[kind].low)),
  });
  return { corrected: measure("corrected"), textbook: measure("textbook"), wilson: measure("wilson") };
}

/** The judge's mean plus its mean error on the sample, with a normal interval. */
function textbookInterval(sample: Scored[], judged: number[]): Interval {
  const errors = sample.map(({ judge, people }) => people - judge);
  const varianceOfMean = (values: number[]): number => crossDeviations(values, values) / values.length ** 2;
  const centre = mean(judged) + mean(errors);
  const reach = Z_95 * Math.sqrt(varianceOfMean(errors) + varianceOfMean(judged));
  return { low: centre - reach, high: centre + reach };
}
