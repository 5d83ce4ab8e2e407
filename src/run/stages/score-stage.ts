import { z } from "zod";
import { messageOf } from "../../errors.js";
import type { CaseStage, Metric } from "../../metrics/metric.js";
import { notApplicable, type Score, scored } from "../../metrics/score.js";
import { redactSecrets } from "../../text/redact.js";

const scoreSchema = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("scored"),
    value: z.number().min(0).max(1),
    detail: z.object({ en: z.string(), zh: z.string() }).optional(),
  }),
  z.object({ status: z.literal("not_applicable"), reason: z.string() }),
  z.object({ status: z.literal("error"), cause: z.string() }),
]);

export function scoreStageName(metric: string): string {
  return `score:${metric}`;
}

/** A metric as a stage. It never fails: a failure, its own or an input's, is its score's `error`. */
export function scoreStage(metric: Metric): CaseStage<string, Score> {
  return {
    name: scoreStageName(metric.name),
    needs: metric.needs,
    shortcut({ testCase }) {
      const reason = metric.skip?.(testCase);
      return reason === undefined ? undefined : notApplicable(reason);
    },
    async run(inputs, context) {
      return toScore(await metric.score(inputs as Parameters<Metric["score"]>[0], context), metric.name);
    },
    recover: (error) => ({ status: "error", cause: redactSecrets(messageOf(error)) }),
  };
}

function toScore(given: Score | number | boolean, metric: string): Score {
  const parsed = scoreSchema.safeParse(
    typeof given === "number" || typeof given === "boolean" ? scored(Number(given)) : given,
  );
  if (!parsed.success) {
    const shown = typeof given === "object" ? JSON.stringify(given) : String(given);
    throw new Error(`The metric ${metric} gave ${shown}, and a score is a number from 0 to 1.`);
  }
  if (parsed.data.status === "error") throw new Error(parsed.data.cause);
  return parsed.data;
}
