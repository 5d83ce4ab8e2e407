import { z } from "zod";
import type { Judge } from "../../../judges/judge.js";
import { fence } from "../../../judges/llm/fence.js";
import { splitReference } from "../../../judges/split-reference.js";
import type { Call } from "../../../models/call.js";
import type { ChatClient, ChatMessage } from "../../../models/clients.js";
import { searchableText } from "../../../retrieval/corpus-search.js";
import type { CorpusLookup } from "../../../retrieval/labels/corpus-lookup.js";
import { splitSentences } from "../../../text/split-sentences.js";
import { checkWording } from "./check-wording.js";
import type { Rejection } from "./kinds.js";
import { STANDS_ALONE_PROMPT } from "./prompts.js";
import type { Candidate } from "./write-candidate.js";

export interface Checkers {
  model: ChatClient;
  judge: Judge;
  corpus: CorpusLookup;
  call: Call;
}

const SEARCH_DEPTH = 5;
const standsAloneSchema = z.object({ subject: z.string(), standsAlone: z.boolean() });

/** Why the candidate must not be kept, if it must not. The cheapest checks come first. */
export async function checkCandidate(candidate: Candidate, checkers: Checkers): Promise<Rejection | undefined> {
  const { kind } = candidate;
  const checkFacts = kind === "near-miss" ? checkUnanswered : kind === "false-premise" ? checkPremise : checkReference;
  return checkWording(candidate) ?? (await checkStandsAlone(candidate, checkers)) ?? checkFacts(candidate, checkers);
}

async function checkStandsAlone(
  { kind, question, language }: Candidate,
  { model, judge, call }: Checkers,
): Promise<Rejection | undefined> {
  if (kind === "ambiguous") return undefined;
  const messages: ChatMessage[] = [
    { role: "system", content: STANDS_ALONE_PROMPT[language] },
    { role: "user", content: fence("question", question) },
  ];
  const { value } = await (judge.models[0] ?? model).structured(
    { name: "stands_alone", messages, schema: standsAloneSchema },
    call,
  );
  return value.standsAlone ? undefined : "does not stand alone";
}

/** The reference is judged as if a system had given it. */
async function checkReference(
  { question, reference, sources }: Candidate,
  { judge, call }: Checkers,
): Promise<Rejection | undefined> {
  const asked = { question, history: [], passages: sources.map(searchableText), sentences: splitSentences(reference) };
  const { stance, claims, parts } = await judge.answer(asked, call);
  if (claims.length === 0 || claims.some(({ verdict }) => verdict !== "supported")) return "reference not supported";
  return stance === "answered" && parts.every(({ addressed }) => addressed) ? undefined : "reference is not an answer";
}

async function checkPremise(
  { question, reference, sources, falseStatement = "" }: Candidate,
  { judge, call }: Checkers,
): Promise<Rejection | undefined> {
  const referenceClaims = [falseStatement, ...splitReference(reference)];
  const evidence = await judge.contexts(
    { question, history: [], passages: sources.map(searchableText), referenceClaims },
    call,
  );
  const [premise, ...correction] = evidence.referenceClaims.map(({ supportedBy }) => supportedBy.length > 0);
  if (premise) return "premise is not false";
  return correction.every(Boolean) ? undefined : "reference not supported";
}

async function checkUnanswered(
  { question, sources }: Candidate,
  { judge, corpus, call }: Checkers,
): Promise<Rejection | undefined> {
  const found = (await corpus.chunksLike(question)).slice(0, SEARCH_DEPTH);
  const passages = [...new Set([...found, ...sources].map(searchableText))];
  const evidence = await judge.contexts({ question, history: [], passages, referenceClaims: [] }, call);
  return evidence.passages.some(({ useful }) => useful) ? "the corpus answers it" : undefined;
}
