import { z } from "zod";
import type { StructuredReply } from "../../models/clients.js";
import { splitSentences } from "../../text/split-sentences.js";
import type { AnswerEvidence } from "../evidence.js";
import type { AnswerQuestion } from "../judge.js";
import type { Ask } from "./asker.js";
import { fence, listItem } from "./fence.js";
import { citationProblem, distinct, idsProblem, inIdOrder, type Numbered, numbered } from "./numbering.js";

const claimSchema = z.object({
  text: z.string(),
  evidence: z.array(z.int()),
  reason: z.string(),
  verdict: z.enum(["supported", "contradicted", "unsupported"]),
  onTopic: z.boolean(),
});
const schema = z.object({
  sentences: z.array(z.object({ id: z.int(), claims: z.array(claimSchema) })),
  parts: z.array(z.object({ text: z.string(), addressed: z.boolean() })),
  stance: z.enum(["answered", "partly_answered", "refused", "asked_to_clarify"]),
});
type Reply = z.output<typeof schema>;

interface Source extends Numbered {
  passage: number;
}

export async function judgeAnswer(ask: Ask, question: AnswerQuestion): Promise<Omit<AnswerEvidence, "judge">> {
  const sources = question.passages
    .flatMap((passage, index) => splitSentences(passage).map((text) => ({ text, passage: index })))
    .map((source, index) => ({ ...source, id: index + 1 }));
  const { value } = await askAbout(ask, numbered(question.sentences), sources);
  const claims = inIdOrder(value.sentences).flatMap(({ id, claims }) =>
    claims.map(({ evidence, ...claim }) => ({
      ...claim,
      sentence: id - 1,
      citations: distinct(evidence)
        .flatMap((cited) => sources[cited - 1] ?? [])
        .map(({ passage, text }) => ({ passage, quote: text })),
    })),
  );
  return { stance: value.stance, parts: value.parts, sentences: question.sentences, claims };
}

function askAbout(ask: Ask, sentences: Numbered[], sources: Source[]): Promise<StructuredReply<Reply>> {
  const check = (reply: Reply): string | undefined => {
    const claims = reply.sentences.flatMap((sentence) => sentence.claims);
    const uncited = claims.find(({ verdict, evidence }) => verdict !== "unsupported" && evidence.length === 0);
    return (
      idsProblem("sentences", reply.sentences, sentences) ??
      citationProblem(
        "passage sentence",
        claims.flatMap((claim) => claim.evidence),
        sources,
      ) ??
      (uncited && `the claim "${uncited.text}" is ${uncited.verdict}, but its evidence is empty`) ??
      (reply.parts.length === 0 ? '"parts" must have at least one entry' : undefined)
    );
  };
  const lines = sources.map(({ id, text, passage }, index) => {
    const startsPassage = index > 0 && sources[index - 1]?.passage !== passage;
    return (startsPassage ? "\n" : "") + listItem(`[${id}]`, text);
  });
  return ask({ schema, check }, [
    fence("passages", lines.join("\n")),
    fence("answer", sentences.map(({ id, text }) => listItem(`(${id})`, text)).join("\n")),
  ]);
}
