import type { Call } from "../../models/call.js";
import type { ChatClient, ChatMessage } from "../../models/clients.js";
import { fingerprint } from "../../text/fingerprint.js";
import { detectLanguage, type Language } from "../../text/language.js";
import type { AnswerQuestion, Judge } from "../judge.js";
import type { Ask } from "./asker.js";
import { fenceQuestion } from "./fence.js";
import { judgeAnswer } from "./judge-answer.js";
import { judgeContexts } from "./judge-contexts.js";
import { judgeReference } from "./judge-reference.js";
import type { PromptOverrides } from "./prompt-overrides.js";
import { ONLY_NUMBERED_LINES, type QuestionKind, systemPrompt } from "./prompts.js";

interface LlmJudgeOptions {
  prompts?: PromptOverrides;
  /** Of the prompts. By default, that of each question. */
  language?: Language;
  /** Ask for token probabilities, and give each verdict's as its confidence. */
  confidence?: boolean;
}

const KINDS = ["contexts", "answer", "reference"] as const;

/** Asks a chat model each of the three questions in one request. */
export function createLlmJudge(model: ChatClient, { prompts = {}, language, confidence }: LlmJudgeOptions = {}): Judge {
  const asker = (kind: QuestionKind, asked: Pick<AnswerQuestion, "question" | "history">, call: Call): Ask => {
    const spoken = language ?? detectLanguage(asked.question);
    return ({ sections, isPartial, ...request }) => {
      const notes = isPartial ? [ONLY_NUMBERED_LINES[spoken]] : [];
      const messages: ChatMessage[] = [
        { role: "system", content: systemPrompt(kind, spoken, prompts[kind]) },
        { role: "user", content: [fenceQuestion(asked), ...sections, ...notes].join("\n") },
      ];
      return model.structured({ ...request, name: `judge_${kind}`, messages, logprobs: confidence }, call);
    };
  };
  const languages: Language[] = language ? [language] : ["en", "zh"];
  const judge = model.name;
  return {
    name: judge,
    fingerprint: model.fingerprint,
    promptsFingerprint: fingerprint(
      languages.map((each) => KINDS.map((kind) => systemPrompt(kind, each, prompts[kind]))),
    ),
    models: [model],
    contexts: async (question, call) => ({
      judge,
      ...(await judgeContexts(asker("contexts", question, call), question)),
    }),
    answer: async (question, call) => ({ judge, ...(await judgeAnswer(asker("answer", question, call), question)) }),
    reference: async (question, call) => ({
      judge,
      ...(await judgeReference(asker("reference", question, call), question)),
    }),
  };
}
