import type { Grade } from "../../judges/evidence.js";
import { gradeOf } from "../grade-of.js";
import { summariseScores } from "../summarise-scores.js";
import type { Tally } from "./tally.js";

/** The reference grades, and how a cascade or a panel came to its verdicts. */
export function judgingTally(): Tally<"grades" | "cascade" | "panel"> {
  let grades: Record<Grade, number> | undefined;
  const cascade = { questions: 0, spared: 0, tiers: new Map<string, number>(), audits: [] as number[] };
  const panel = { questions: 0, disagreement: 0, splitCases: 0 };
  return {
    add(result) {
      const { contexts, answer, reference } = result.evidence;
      const grade = gradeOf(result);
      if (grade) {
        grades ??= { A: 0, B: 0, C: 0, D: 0, E: 0 };
        grades[grade]++;
      }
      const given = [contexts, answer, reference].filter((evidence) => evidence !== undefined);
      if (given.some(({ disagreement }) => disagreement)) panel.splitCases++;
      for (const { judge, cascade: route, disagreement } of given) {
        if (disagreement !== undefined) {
          panel.questions++;
          panel.disagreement += disagreement;
        }
        if (!route) continue;
        cascade.questions++;
        cascade.tiers.set(judge, (cascade.tiers.get(judge) ?? 0) + 1);
        if (route.auditAgreed !== undefined) cascade.audits.push(Number(route.auditAgreed));
        else if (!route.asked.includes(route.topTier)) cascade.spared++;
      }
    },
    finish: () => ({
      grades,
      cascade:
        cascade.questions === 0
          ? undefined
          : {
              tiers: Object.fromEntries(cascade.tiers),
              saving: cascade.spared / cascade.questions,
              audit: summariseScores(cascade.audits),
            },
      panel:
        panel.questions === 0
          ? undefined
          : { disagreement: panel.disagreement / panel.questions, splitCases: panel.splitCases },
    }),
  };
}
