import { type ChatBody, type Prompt, readPrompt } from "./prompt.js";
import { judgeAnswer } from "./responders/judge-answer.js";
import { judgeContexts } from "./responders/judge-contexts.js";
import { judgePair } from "./responders/judge-pair.js";
import { judgeReference } from "./responders/judge-reference.js";
import { criterionSteps, judgeCriterion, judgeRubric } from "./responders/judge-rubric.js";
import { plainAnswer } from "./responders/plain-answer.js";
import { questionsFromAnswer } from "./responders/questions-from-answer.js";
import { CASE_WRITERS } from "./responders/write-case.js";

// To answer a new kind of prompt, add a file to responders/ and a line here, under its StructuredRequest's name.
// A responder reads the prompt with `section` and `items`, and returns the reply as data.
const RESPONDERS: Record<string, (prompt: Prompt) => unknown> = {
  judge_answer: judgeAnswer,
  judge_contexts: judgeContexts,
  judge_reference: judgeReference,
  judge_rubric: judgeRubric,
  judge_criterion: judgeCriterion,
  criterion_steps: criterionSteps,
  judge_pair: judgePair,
  questions_from_answer: questionsFromAnswer,
  ...CASE_WRITERS,
};

/** The text that a well-behaved model would reply with. */
export function respond(body: ChatBody): string {
  const prompt = readPrompt(body);
  const responder = RESPONDERS[prompt.name ?? ""];
  return responder ? JSON.stringify(responder(prompt)) : plainAnswer(prompt);
}
