import type { StructuredReply } from "../../models/clients.js";
import { estimateTokens } from "../../models/estimate-tokens.js";
import { splitSentences } from "../../text/split-sentences.js";
import type { AnswerEvidence } from "../evidence.js";
import type { AnswerQuestion } from "../judge.js";
import { type AnswerReply, answerProblem, answerReplySchema, type ReplyClaim } from "./answer-reply.js";
import type { Ask } from "./asker.js";
import { fence, listItem } from "./fence.js";
import { halveList, halveText } from "./halve.js";
import { distinct, type Numbered, numbered, numberedLines } from "./numbering.js";
import { confidenceIn, fieldProbabilities } from "./verdict-confidence.js";

/** A sentence of a passage. */
interface Source extends Numbered {
  passage: number;
}

interface Task {
  ask: Ask;
  /** The question and the earlier turns. */
  asked: string;
  answer: Numbered[];
  /** The sentences of `answer` that this request is about. */
  judged: Numbered[];
  sources: Source[];
}

const TOKENS_FOR_CLAIM = 35;
const TOKENS_FOR_THE_REST = 40;

export async function judgeAnswer(ask: Ask, question: AnswerQuestion): Promise<Omit<AnswerEvidence, "judge">> {
  const sources = question.passages
    .flatMap((passage, index) => splitSentences(passage).map((text) => ({ text, passage: index })))
    .map((source, index) => ({ ...source, id: index + 1 }));
  const answer = numbered(question.sentences);
  const asked = [...question.history.map((turn) => turn.content), question.question].join("\n");
  const { value, tokens } = await askAbout({ ask, asked, answer, judged: answer, sources });

  const found = value.sentences.flatMap(({ id, claims }) => claims.map((claim) => ({ ...claim, sentence: id - 1 })));
  const probabilities = fieldProbabilities(tokens, ["verdict"]);
  const claims = found.map(({ evidence, ...claim }, index) => ({
    ...claim,
    citations: distinct(evidence)
      .flatMap((cited) => sources[cited - 1] ?? [])
      .map(({ passage, text }) => ({ passage, quote: text })),
    ...(probabilities?.length === found.length && { confidence: probabilities[index] }),
  }));
  return {
    stance: value.stance,
    parts: value.parts,
    sentences: question.sentences,
    claims: claims.sort((a, b) => a.sentence - b.sentence),
    ...confidenceIn(tokens, ["verdict", "onTopic", "addressed", "stance"]),
  };
}

function askAbout(task: Task): Promise<StructuredReply<AnswerReply>> {
  const { ask, asked, answer, judged, sources } = task;
  const lines = sources.map(({ id, text, passage }, index) => {
    const startsPassage = index > 0 && sources[index - 1]?.passage !== passage;
    return (startsPassage ? "\n" : "") + listItem(`[${id}]`, text);
  });
  const said = [asked, ...answer.map(({ text }) => text)].join("\n");
  return ask({
    schema: answerReplySchema(judged.length),
    sections: [fence("passages", lines.join("\n")), fence("answer", numberedLines(answer, judged))],
    isPartial: judged.length < answer.length,
    replyTokens: judged.reduce((sum, { text }) => sum + estimateTokens(text) + TOKENS_FOR_CLAIM, TOKENS_FOR_THE_REST),
    check: (reply) => answerProblem(reply, judged, sources, said),
    split(tooLong) {
      const sourceHalves = tooLong === "prompt" && halveSources(sources);
      if (sourceHalves) return againstEachHalf(task, sourceHalves);
      const halves = tooLong === "reply" && halveList(judged);
      return halves ? halfAtATime(task, halves) : undefined;
    },
  });
}

/** Between passages where it can, so that a sentence stays with those that explain it. */
function halveSources(sources: Source[]): [Source[], Source[]] | undefined {
  const passages = halveList(distinct(sources.map(({ passage }) => passage)));
  const halves = halveText(sources);
  if (!halves || !passages) return halves;
  const cut = sources.findIndex(({ passage }) => passage === passages[1][0]);
  return [sources.slice(0, cut), sources.slice(cut)];
}

/** Each request sees the whole answer, so the first one's stance and parts hold for it all. */
async function halfAtATime(task: Task, halves: [Numbered[], Numbered[]]): Promise<AnswerReply> {
  const { value: first } = await askAbout({ ...task, judged: halves[0] });
  const { value: second } = await askAbout({ ...task, judged: halves[1] });
  return { ...first, sentences: [...first.sentences, ...second.sentences] };
}

/** The first request settles what the claims are, and the second checks those same claims against the other half. */
async function againstEachHalf(task: Task, halves: [Source[], Source[]]): Promise<AnswerReply> {
  const { value: first } = await askAbout({ ...task, sources: halves[0] });
  const claims = first.sentences.flatMap((sentence) => sentence.claims);
  if (claims.length === 0) return first;
  const answer = numbered(claims.map(({ text }) => text));
  const { value: second } = await askAbout({ ...task, answer, judged: answer, sources: halves[1] });
  const pieces = (claim: ReplyClaim): ReplyClaim[] =>
    second.sentences.find(({ id }) => id === claims.indexOf(claim) + 1)?.claims ?? [];
  const sentences = first.sentences.map(({ id, claims: own }) => ({
    id,
    claims: own.map((claim) => stronger(claim, pieces(claim))),
  }));
  return { ...first, sentences };
}

/** Support anywhere outweighs a conflict elsewhere, and a conflict outweighs silence. */
function stronger(claim: ReplyClaim, pieces: ReplyClaim[]): ReplyClaim {
  const [piece] = pieces;
  if (piece && pieces.every(({ verdict }) => verdict === "supported")) {
    const evidence = [
      ...(claim.verdict === "supported" ? claim.evidence : []),
      ...pieces.flatMap((each) => each.evidence),
    ];
    return { ...claim, verdict: "supported", evidence, reason: piece.reason };
  }
  const conflict = claim.verdict === "unsupported" && pieces.find(({ verdict }) => verdict === "contradicted");
  return conflict ? { ...conflict, text: claim.text, onTopic: claim.onTopic } : claim;
}
