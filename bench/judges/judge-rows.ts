import PQueue from "p-queue";
import { stopsTheRun } from "../../src/errors.js";
import type { AnswerEvidence } from "../../src/judges/evidence.js";
import type { Judge } from "../../src/judges/judge.js";
import { plainCall } from "../../src/models/call.js";
import { cleanAnswer } from "../../src/text/clean-answer.js";
import { splitSentences } from "../../src/text/split-sentences.js";
import type { Row, Task } from "./rows.js";

export interface Prediction {
  row: Row;
  flagged: boolean;
  /** Higher when the judge leans more towards flagging. */
  score: number;
  /** The judge's own estimate that it is right. */
  confidence?: number;
}

/** The judge's evidence for each row: an Error where it failed, and undefined for an empty answer. */
export function judgeRows(
  judge: Judge,
  rows: Row[],
  concurrency: number,
): Promise<(AnswerEvidence | Error | undefined)[]> {
  return new PQueue({ concurrency }).addAll(
    rows.map((row) => async () => {
      const sentences = splitSentences(cleanAnswer(row.answer));
      if (sentences.length === 0) return undefined;
      try {
        return await judge.answer(
          { question: row.question, history: [], passages: row.contexts, sentences },
          plainCall(),
        );
      } catch (error) {
        if (stopsTheRun(error) || !(error instanceof Error)) throw error;
        return error;
      }
    }),
  );
}

/** As in a run: any claim that is not supported flags the answer, and asking back counts as refusing. */
export function predict(task: Task, row: Row, evidence: AnswerEvidence | undefined): Prediction {
  const refused = evidence?.stance === "refused" || evidence?.stance === "asked_to_clarify";
  if (task === "refusal") return { row, flagged: refused, score: Number(refused) };
  const claims = refused ? [] : (evidence?.claims ?? []);
  const doubts = claims.map(({ verdict, confidence = 1 }) => (verdict === "supported" ? 1 - confidence : confidence));
  const flagged = claims.some(({ verdict }) => verdict !== "supported");
  return { row, flagged, score: Math.max(0, ...doubts), confidence: evidence?.confidence };
}
