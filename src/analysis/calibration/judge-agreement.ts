import { correctedMean } from "../../stats/agreement/corrected-mean.js";
import { mean } from "../../stats/agreement/totals.js";
import type { Corrected, Reading } from "./calibration.js";
import type { JudgedCase } from "./judged-cases.js";
import type { LabelValue, Scale } from "./label.js";
import { type PairAgreement, pairAgreement, readKappa } from "./rater-agreement.js";
import { isProbability, type Reliability, reliability } from "./reliability.js";

export interface LabelledCase extends JudgedCase {
  score: number;
  /** One for each person who labelled this answer: 0 or 1, or a level of the scale. */
  levels: number[];
  /** Someone drew it at random from this very run. */
  drawn: boolean;
}

export interface JudgeAgreement extends PairAgreement {
  reading: Reading;
  /** `counts[people][judge]`, in the order of `labels`. */
  confusion: { labels: LabelValue[]; counts: number[][] };
  /** The cases that the judge put above people, and below. */
  higher: number;
  lower: number;
  disagreements: { id: string; question: string; answer: string; judge: LabelValue; people: LabelValue }[];
  /** On the random sample alone, which the hard cases of the review queue do not weigh down. */
  sample: PairAgreement;
  corrected?: Corrected;
  judgeConfidence?: Reliability;
  systemConfidence?: Reliability;
}

export const FEWEST_SAMPLED = 20;
const WORST_SHOWN = 10;

/** `cases` are all that the judge scored, in the order of the random draw. With no scale, labels are pass or fail. */
export function judgeAgreement(cases: readonly LabelledCase[], scale?: Scale): JudgeAgreement {
  const [lowest, highest] = scale ?? [0, 1];
  // Past the first case that nobody labelled, people were choosing which cases to label.
  const gap = cases.findIndex(({ levels }) => levels.length === 0);
  const labelled = cases.flatMap((one, place) => {
    const people = one.levels.toSorted((a, b) => a - b)[(one.levels.length - 1) >> 1];
    if (people === undefined) return [];
    // Halfway between two levels, the lower stands, for the judge as for people.
    const judge = lowest + Math.ceil(one.score * (highest - lowest) + 0.5 - 1e-9) - 1;
    return { ...one, people, judge, sampled: one.drawn || gap === -1 || place < gap };
  });
  const sample = labelled.filter(({ sampled }) => sampled);
  const agreementOn = (some: typeof labelled): PairAgreement =>
    pairAgreement(some.map((one) => [one.people, one.judge]));
  const agreement = agreementOn(labelled);
  const levels = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
  const named = (level: number): LabelValue => (scale ? level : level === 1 ? "pass" : "fail");
  const distance = ({ judge, people }: (typeof labelled)[number]): number => Math.abs(judge - people);
  const calibrationOf = (key: "judgeConfidence" | "systemConfidence"): Reliability | undefined =>
    reliability(
      (scale ? [] : labelled).flatMap(({ [key]: confidence, people, judge }) =>
        isProbability(confidence) ? { confidence, right: people === (key === "judgeConfidence" ? judge : 1) } : [],
      ),
    );
  return {
    ...agreement,
    reading: readKappa(scale ? agreement.quadraticKappa : agreement.kappa),
    confusion: {
      labels: levels.map(named),
      counts: levels.map((level) => {
        const row = labelled.filter(({ people }) => people === level);
        return levels.map((other) => row.filter(({ judge }) => judge === other).length);
      }),
    },
    higher: labelled.filter(({ judge, people }) => judge > people).length,
    lower: labelled.filter(({ judge, people }) => judge < people).length,
    disagreements: labelled
      .filter((one) => distance(one) > 0)
      .sort((a, b) => distance(b) - distance(a) || (b.judgeConfidence ?? 0) - (a.judgeConfidence ?? 0))
      .slice(0, WORST_SHOWN)
      .map(({ id, question, answer, judge, people }) => ({
        id,
        question,
        answer,
        judge: named(judge),
        people: named(people),
      })),
    sample: agreementOn(sample),
    corrected: sample.length >= FEWEST_SAMPLED ? correct(cases, sample, [lowest, highest]) : undefined,
    judgeConfidence: calibrationOf("judgeConfidence"),
    systemConfidence: calibrationOf("systemConfidence"),
  };
}

/** A case counts as the mean of its labels, which unlike a majority does not move with the number of raters. */
function correct(cases: readonly LabelledCase[], sample: LabelledCase[], [lowest, highest]: Scale): Corrected {
  const judgeMean = mean(cases.map(({ score }) => score));
  const pairs = sample.map(({ score, levels }) => ({
    judge: score,
    people: (mean(levels) - lowest) / (highest - lowest),
  }));
  return { ...correctedMean(pairs, { judgeMean, cases: cases.length }), judgeMean, cases: sample.length };
}
