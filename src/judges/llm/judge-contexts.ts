import { z } from "zod";
import type { StructuredReply } from "../../models/clients.js";
import type { ContextEvidence } from "../evidence.js";
import type { ContextsQuestion } from "../judge.js";
import type { Ask } from "./asker.js";
import { byCounts, exactly } from "./counted-schema.js";
import { fence } from "./fence.js";
import { halveList, halveText } from "./halve.js";
import {
  citableLines,
  citationProblem,
  distinct,
  idsProblem,
  inIdOrder,
  type Numbered,
  numbered,
  numberedLines,
} from "./numbering.js";
import { confidenceIn } from "./verdict-confidence.js";

const schemaFor = byCounts((claims: number, passages: number) =>
  z.object({
    claims: exactly(claims, z.object({ id: z.int(), supportedBy: z.array(z.int()), contradictedBy: z.array(z.int()) })),
    passages: exactly(passages, z.object({ id: z.int(), reason: z.string(), useful: z.boolean() })),
  }),
);
type Reply = z.output<ReturnType<typeof schemaFor>>;

const TOKENS_FOR_ENTRY = 20;

export async function judgeContexts(ask: Ask, question: ContextsQuestion): Promise<Omit<ContextEvidence, "judge">> {
  const { value, tokens } = await askAbout(ask, numbered(question.referenceClaims), numbered(question.passages));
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
    ...confidenceIn(tokens, ["useful", "supportedBy", "contradictedBy"]),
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
  const inParts = async (parts: [Numbered[], Numbered[]][]): Promise<Reply> => {
    const replies: Reply[] = [];
    for (const [someClaims, somePassages] of parts) replies.push((await askAbout(ask, someClaims, somePassages)).value);
    return merge(replies, claims, passages);
  };
  return ask({
    schema: schemaFor(claims.length, passages.length),
    check,
    sections: [fence("reference", numberedLines(claims)), fence("passages", citableLines(passages))],
    replyTokens: TOKENS_FOR_ENTRY * (claims.length + passages.length),
    split(tooLong) {
      const claimHalves = tooLong === "reply" && claims.length > passages.length && halveList(claims);
      if (claimHalves) return inParts(claimHalves.map((half) => [half, passages]));
      const halves = tooLong === "reply" ? halveList(passages) : halveText(passages);
      return halves && inParts(halves.map((half) => [claims, half]));
    },
  });
}

/** A passage is useful if any part of it is, to any of the claims. */
function merge(replies: Reply[], claims: Numbered[], passages: Numbered[]): Reply {
  return {
    claims: claims.map(({ id }) => {
      const found = replies.flatMap((reply) => reply.claims).filter((claim) => claim.id === id);
      return {
        id,
        supportedBy: found.flatMap((claim) => claim.supportedBy),
        contradictedBy: found.flatMap((claim) => claim.contradictedBy),
      };
    }),
    passages: passages.flatMap(({ id }) => {
      const found = replies.flatMap((reply) => reply.passages).filter((passage) => passage.id === id);
      return found.find((passage) => passage.useful) ?? found.slice(0, 1);
    }),
  };
}
