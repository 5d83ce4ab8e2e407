import { z } from "zod";
import type { StructuredReply } from "../../models/clients.js";
import type { ContextEvidence } from "../evidence.js";
import type { ContextsQuestion } from "../judge.js";
import type { Ask } from "./asker.js";
import { fence, listItem } from "./fence.js";
import { citationProblem, distinct, idsProblem, inIdOrder, type Numbered, numbered } from "./numbering.js";

const schema = z.object({
  claims: z.array(z.object({ id: z.int(), supportedBy: z.array(z.int()), contradictedBy: z.array(z.int()) })),
  passages: z.array(z.object({ id: z.int(), reason: z.string(), useful: z.boolean() })),
});
type Reply = z.output<typeof schema>;

export async function judgeContexts(ask: Ask, question: ContextsQuestion): Promise<Omit<ContextEvidence, "judge">> {
  const { value } = await askAbout(ask, numbered(question.referenceClaims), numbered(question.passages));
  const fromZero = (ids: number[]): number[] => distinct(ids).map((id) => id - 1);
  const supporting = new Set(value.claims.flatMap((claim) => claim.supportedBy));
  return {
    passages: inIdOrder(value.passages).map(({ id, useful, reason }) => ({
      useful: useful || supporting.has(id),
      reason,
    })),
    referenceClaims: inIdOrder(value.claims).map(({ id, supportedBy, contradictedBy }) => ({
      text: question.referenceClaims[id - 1] ?? "",
      supportedBy: fromZero(supportedBy),
      contradictedBy: fromZero(contradictedBy),
    })),
  };
}

function askAbout(ask: Ask, claims: Numbered[], passages: Numbered[]): Promise<StructuredReply<Reply>> {
  const check = (reply: Reply): string | undefined =>
    idsProblem("claims", reply.claims, claims) ??
    idsProblem("passages", reply.passages, passages) ??
    citationProblem(
      "passage",
      reply.claims.flatMap((claim) => [...claim.supportedBy, ...claim.contradictedBy]),
      passages,
    );
  return ask({ schema, check }, [
    fence("reference", claims.map(({ id, text }) => listItem(`(${id})`, text)).join("\n")),
    fence("passages", passages.map(({ id, text }) => listItem(`[${id}]`, text)).join("\n")),
  ]);
}
