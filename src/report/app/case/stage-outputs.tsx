import type { JSX } from "preact";
import type { RubricEvidence } from "../../../judges/rubrics/rubric.js";
import type { OpenCase } from "../embedded-data.js";
import { Bar, Block, Data, Fold } from "../parts.js";
import { useView } from "../view.js";

const RUBRIC_STAGE = "judge_rubric_";

/** What the rubrics found, and what the user's own stages kept. */
export function StageOutputs({ item }: { item: OpenCase }): JSX.Element {
  const { t } = useView();
  const blocks = Object.entries(item.evidence.stages ?? {}).map(([stage, output]) => {
    const rubric = stage.startsWith(RUBRIC_STAGE) && isRubric(output) ? output : undefined;
    const name = stage.slice(RUBRIC_STAGE.length);
    return (
      <Block key={stage} title={rubric ? t(`Rubric: ${name}`, `评分细则：${name}`) : stage}>
        {rubric ? <Rubric {...rubric} /> : <Data value={output} />}
      </Block>
    );
  });
  return <>{blocks}</>;
}

function isRubric(output: unknown): output is RubricEvidence {
  return Array.isArray((output as RubricEvidence | null)?.dimensions);
}

function Rubric({ dimensions, steps }: RubricEvidence): JSX.Element {
  const { t } = useView();
  return (
    <>
      {dimensions.map(({ name, reason, level, weightedLevel, lowest, highest }) => (
        <div key={name} class="claim accent">
          <p class="bar-row">
            <b>{name}</b>
            <Bar share={((weightedLevel ?? level) - lowest) / (highest - lowest)} />
            <span>
              <b>{weightedLevel?.toFixed(2) ?? level}</b> <span class="muted small">{`(${lowest}–${highest})`}</span>
            </span>
          </p>
          <p class="muted text">{reason}</p>
        </div>
      ))}
      {steps && (
        <Fold title={t("The steps that the judge followed", "评审遵循的步骤")}>
          <ol class="points">
            {steps.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </Fold>
      )}
    </>
  );
}
