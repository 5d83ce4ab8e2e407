import { incompleteBeta } from "../../stats/incomplete-beta.js";
import type { GateFinding } from "../summary.js";

/** Stricter than the gate's 5%, since the same first two readings serve every night. */
const ALPHA = 0.01;

/** The judge's verdicts on one fixed question: twice when the sample was drawn, and once now. */
export type Readings = [first: string, second: string, now: string];

/**
 * A judge that is merely noisy disagrees with itself too. But then, where one of three readings differs from the other
 * two, it is tonight's only a third of the time; an exact binomial test asks whether it is so more often.
 */
export function driftFinding(sample: Readings[], since: string): GateFinding | undefined {
  const moved = sample.filter(([first, second, now]) => first === second && now !== first).length;
  const noisy = sample.filter(([first, second, now]) => first !== second && (now === first || now === second)).length;
  if (moved === 0 || incompleteBeta(1 / 3, moved, noisy + 1) > ALPHA) return undefined;
  return {
    rule: "drift",
    effect: "review",
    message: {
      en: `The judge itself has moved: on ${moved} of ${sample.length} fixed cases its verdict differs from the one in ${since}. A change in the scores may be the judge's doing.`,
      zh: `评审本身发生了漂移：${sample.length} 个固定用例中有 ${moved} 个的判定与 ${since} 时不同。得分的变化可能来自评审。`,
    },
  };
}
