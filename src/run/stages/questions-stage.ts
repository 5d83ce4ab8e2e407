import { generateQuestions } from "../../judges/llm/generate-questions.js";
import { type CaseStage, defineStage } from "../../metrics/metric.js";
import type { ChatClient, EmbeddingClient } from "../../models/clients.js";
import { cleanAnswer } from "../../text/clean-answer.js";

/** Questions that the answer would answer, each with its likeness to the question that was asked. */
export function questionsStage(model: ChatClient, embeddings: EmbeddingClient): CaseStage {
  return defineStage({
    name: "judge_questions",
    needs: ["generate"],
    async run({ generate: reply }, context) {
      const answer = reply && cleanAnswer(reply.answer);
      if (!answer) return undefined;
      const questions = await generateQuestions(model, answer, context);
      const [asked, ...written] = await embeddings.embedDocuments([context.testCase.question, ...questions], context);
      return asked && written.map((vector, index) => ({ question: questions[index], cosine: cosine(asked, vector) }));
    },
  });
}

function cosine(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array): number =>
    x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
