import { type Plan, planStages } from "../../dag/plan-stages.js";
import { nameOf } from "../../dag/stage.js";
import type { CaseStage, StageContext } from "../../metrics/metric.js";
import type { RuleSettings } from "../../metrics/rules/rules-schema.js";
import { notApplicable, type Score, scoreValue } from "../../metrics/score.js";
import { scoreStageName } from "./score-stage.js";

/**
 * Makes what rests on the judge wait for the `skipJudge` rules. Where one is broken, the judge's stages give no
 * evidence, and the scores that need them are not applicable.
 */
export function skipJudgeAfter(
  rules: readonly RuleSettings[],
  plan: Plan<StageContext>,
  isJudged: (stage: string) => boolean,
): Plan<StageContext> {
  const guards = rules.filter((rule) => rule.skipJudge).map(({ name }) => name);
  if (guards.length === 0) return plan;
  const stages = Array.from(plan.values(), (stage): CaseStage => {
    // By name, since a stage that is needed by reference is replaced here.
    const needs = stage.needs.map(nameOf);
    if (!isJudged(stage.name)) return { ...stage, needs };
    return {
      ...stage,
      needs: [...needs, ...guards.map(scoreStageName)],
      run(inputs, context) {
        const broken = guards.find((rule) => scoreValue(inputs[scoreStageName(rule)] as Score) === 0);
        if (broken === undefined) return stage.run(inputs, context);
        return stage.name.startsWith(scoreStageName("")) ? notApplicable(`not judged: it broke ${broken}`) : undefined;
      },
    };
  });
  return planStages(stages, [...plan.keys()]);
}
