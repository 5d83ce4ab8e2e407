import { z } from "zod";
import type { Call } from "../../models/call.js";
import type { ChatClient, ChatMessage } from "../../models/clients.js";
import { DryRunSkip } from "../../models/dry-run-skip.js";
import { detectLanguage, type Language } from "../../text/language.js";
import { fence } from "../llm/fence.js";
import { idsProblem, inIdOrder, numbered } from "../llm/numbering.js";
import { criterionPrompt, describeCase, dimensionsPrompt, stepsPrompt } from "./prompts.js";
import {
  CRITERION_SCALE,
  type Dimension,
  type Rubric,
  type RubricEvidence,
  type RubricQuestion,
  scalesOf,
} from "./rubric.js";
import { weightedLevel } from "./weighted-level.js";

type Grade = (asked: RubricQuestion, language: Language, call: Call) => Promise<Omit<RubricEvidence, "judge">>;

const dimensionsReply = z.object({
  dimensions: z.array(z.object({ id: z.int(), reason: z.string(), level: z.int() })),
});
const criterionReply = z.object({ reason: z.string(), level: z.int() });
const stepsReply = z.object({ steps: z.array(z.string()) });

/** Grades an answer on a whole rubric in one request. `language` is that of the prompt; by default, the question's. */
export function createGrader(
  rubric: Rubric,
  model: ChatClient,
  language?: Language,
): (asked: RubricQuestion, call: Call) => Promise<RubricEvidence> {
  const grade = "criterion" in rubric ? byCriterion(rubric, model) : byDimensions(rubric, model);
  return async (asked, call) => {
    const spoken = language ?? detectLanguage(asked.question);
    if (asked.answer !== "") return { judge: model.name, ...(await grade(asked, spoken, call)) };
    // A judge would give an empty answer full marks for adding nothing.
    const reason = spoken === "zh" ? "回答为空。" : "The answer is empty.";
    return {
      judge: model.name,
      dimensions: scalesOf(rubric).map((scale) => ({ ...scale, reason, level: scale.lowest })),
    };
  };
}

function byDimensions(rubric: Rubric & { dimensions: Dimension[] }, model: ChatClient): Grade {
  const { dimensions } = rubric;
  const check = (reply: z.output<typeof dimensionsReply>): string | undefined => {
    const levelsOf = (id: number): number[] => dimensions[id - 1]?.levels.map(({ level }) => level) ?? [];
    const stray = reply.dimensions.find(({ id, level }) => !levelsOf(id).includes(level));
    return (
      idsProblem("dimensions", reply.dimensions, numbered(dimensions.map(({ name }) => name))) ??
      (stray && `dimension ${stray.id} has no level ${stray.level}, only ${levelsOf(stray.id).join(", ")}`)
    );
  };
  return async (asked, language, call) => {
    const messages = messagesFor(dimensionsPrompt(dimensions, language), asked, language);
    const { value } = await model.structured({ name: "judge_rubric", messages, schema: dimensionsReply, check }, call);
    const scales = scalesOf(rubric);
    return {
      dimensions: inIdOrder(value.dimensions).flatMap(({ id, reason, level }) => {
        const scale = scales[id - 1];
        return scale ? { ...scale, reason, level } : [];
      }),
    };
  };
}

/** G-Eval (Liu et al., 2023). */
function byCriterion(
  { name, criterion, steps: written }: Rubric & { criterion: string; steps?: string[] },
  model: ChatClient,
): Grade {
  const { lowest, highest } = CRITERION_SCALE;
  const check = ({ level }: z.output<typeof criterionReply>): string | undefined =>
    level >= lowest && level <= highest ? undefined : `level ${level} is not from ${lowest} to ${highest}`;
  let derived: Promise<string[]> | undefined;
  // Every case must be held to the same steps. Only a failure is asked for again. A dry run goes on with text of about
  // their length.
  const stepsOnce = (call: Call): Promise<string[]> => {
    derived ??= deriveSteps(criterion, model, call).catch((error: unknown) => {
      if (error instanceof DryRunSkip) return Array.from({ length: 4 }, () => criterion);
      derived = undefined;
      throw error;
    });
    return derived;
  };
  return async (asked, language, call) => {
    const steps = written ?? (await stepsOnce(call));
    const messages = messagesFor(criterionPrompt(criterion, steps, language), asked, language);
    const request = { name: "judge_criterion", messages, schema: criterionReply, check, logprobs: true };
    const { value, tokens } = await model.structured(request, call);
    return {
      steps,
      dimensions: [{ name, lowest, highest, ...value, weightedLevel: tokens && weightedLevel(tokens, value.level) }],
    };
  };
}

async function deriveSteps(criterion: string, model: ChatClient, call: Call): Promise<string[]> {
  const messages: ChatMessage[] = [
    { role: "system", content: stepsPrompt(criterion) },
    { role: "user", content: fence("criterion", criterion) },
  ];
  const check = ({ steps }: { steps: string[] }): string | undefined =>
    steps.length > 0 && steps.every((step) => step.trim()) ? undefined : "it has no steps, or an empty one";
  const request = { name: "criterion_steps", messages, schema: stepsReply, check };
  return (await model.structured(request, { ...call, repeat: undefined, fresh: false })).value.steps;
}

function messagesFor(system: string, asked: RubricQuestion, language: Language): ChatMessage[] {
  return [
    { role: "system", content: system },
    { role: "user", content: `${describeCase(asked, language)}\n${fence("answer", asked.answer)}` },
  ];
}
