import { z } from "zod";
import { messageOf, stopsTheRun } from "../../errors.js";
import type { Call } from "../../models/call.js";
import type { ChatClient, ChatMessage } from "../../models/clients.js";
import { detectLanguage } from "../../text/language.js";
import { redactSecrets } from "../../text/redact.js";
import { fence } from "../llm/fence.js";
import { describeCase } from "../rubrics/prompts.js";
import type { RubricQuestion } from "../rubrics/rubric.js";
import { pairPrompt } from "./prompts.js";

export interface PairQuestion extends Omit<RubricQuestion, "answer"> {
  a: string;
  b: string;
  /** What "better" means, in place of the default. */
  criterion?: string;
}

/** By the place in which an answer was shown. */
export type Place = "first" | "second" | "tie";

export type PairVerdict =
  | {
      outcome: "a" | "b" | "tie";
      /** With a shown first, then with b shown first. Empty when the answers are the same, and nothing was asked. */
      orders: { pick: Place; reason: string }[];
    }
  | { outcome: "error"; cause: string };

const schema = z.object({ reason: z.string(), better: z.enum(["A", "B", "tie"]) });
const PICKS = { A: "first", B: "second", tie: "tie" } as const;

/** Asks in both orders. An answer wins only if it wins in both; a failure in either is an error, and never a tie. */
export async function judgePair(model: ChatClient, asked: PairQuestion, call: Call): Promise<PairVerdict> {
  if (asked.a === asked.b) return { outcome: "tie", orders: [] };
  const language = detectLanguage(asked.question);
  const ask = async (first: string, second: string): Promise<{ pick: Place; reason: string }> => {
    const content = [describeCase(asked, language), fence("answer-a", first), fence("answer-b", second)].join("\n");
    const messages: ChatMessage[] = [
      { role: "system", content: pairPrompt(language, asked.criterion) },
      { role: "user", content },
    ];
    const { value } = await model.structured({ name: "judge_pair", messages, schema }, call);
    return { pick: PICKS[value.better], reason: value.reason };
  };

  const settled = await Promise.allSettled([ask(asked.a, asked.b), ask(asked.b, asked.a)]);
  const errors = settled.flatMap((each): unknown[] => (each.status === "rejected" ? [each.reason] : []));
  call.signal.throwIfAborted();
  if (errors.some(stopsTheRun)) throw errors.find(stopsTheRun);
  if (errors.length > 0) return { outcome: "error", cause: redactSecrets(messageOf(errors[0])) };
  const orders = settled.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  const picks = orders.map(({ pick }) => pick).join(" ");
  return { outcome: picks === "first second" ? "a" : picks === "second first" ? "b" : "tie", orders };
}
