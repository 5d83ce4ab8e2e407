import { Readable } from "node:stream";
import { forEachConcurrently } from "../../../dag/for-each-concurrently.js";
import type { Case } from "../../../dataset/case.js";
import { derivedId } from "../../../dataset/case-fingerprint.js";
import type { Chunk } from "../../../dataset/corpus.js";
import { NearDuplicates } from "../../../dataset/near-duplicates.js";
import { messageOf, stopsTheRun } from "../../../errors.js";
import { apportion } from "../../../stats/apportion.js";
import { redactSecrets } from "../../../text/redact.js";
import { type Checkers, checkCandidate } from "./check-candidate.js";
import { usedQuotations } from "./check-wording.js";
import { neighbourOf } from "./choose-passages.js";
import { KINDS, type Kind, type Rejection } from "./kinds.js";
import { type Candidate, writeCandidate } from "./write-candidate.js";

export interface Written {
  cases: Case[];
  kinds: { kind: Kind; wanted: number; tried: number; kept: number }[];
  /** For an error, `question` holds its message. */
  rejected: { kind: Kind; reason: Rejection; question: string; reference?: string }[];
}

interface Plan {
  size: number;
  kinds: readonly Kind[];
  passages: Chunk[];
  /** How many tries to have in hand. */
  window: number;
  onProgress?(done: number, total: number): void;
}

type Outcome = { candidate: Candidate; reason?: Rejection } | { error: string };

/** For each case wanted. It bounds the cost when a model seldom passes the checks. */
const MOST_TRIES = 4;

/** Works in rounds and keeps cases in the order planned, so that the result does not depend on which reply came first. */
export async function writeCases(
  { size, kinds, passages, window, onProgress }: Plan,
  checkers: Checkers,
): Promise<Written> {
  const wanted = apportion(
    size,
    kinds.map((kind) => ({ weight: KINDS[kind].share, most: passages.length })),
    1,
  );
  const tallies = kinds.map((kind, index) => ({ kind, wanted: wanted[index] ?? 0, tried: 0, kept: 0 }));
  // Each kind starts at its own place among the passages, so that the set spreads over the corpus.
  const start = (index: number): number => Math.floor((passages.length * index) / kinds.length);
  const written: Written = { cases: [], kinds: tallies, rejected: [] };
  const seen = new NearDuplicates();
  let passed = 0;
  for (;;) {
    const jobs = tallies.flatMap((tally, index) => {
      const count = Math.min(
        tally.wanted - tally.kept,
        Math.min(MOST_TRIES * tally.wanted, passages.length) - tally.tried,
      );
      const chunks = Array.from(
        { length: count },
        () => passages[(start(index) + tally.tried++) % passages.length] ?? [],
      ).flat();
      return chunks.map((chunk) => ({ tally, chunk }));
    });
    if (jobs.length === 0) return written;
    const outcomes: { tally: Written["kinds"][number]; outcome: Outcome }[] = [];
    await forEachConcurrently<[number, (typeof jobs)[number]]>(
      Readable.from(jobs.entries()),
      window,
      async ([index, { tally, chunk }]) => {
        const outcome = await attempt(tally.kind, chunk, checkers);
        if ("candidate" in outcome && !outcome.reason) onProgress?.(Math.min(++passed, size), size);
        outcomes[index] = { tally, outcome };
      },
    );
    for (const { tally, outcome } of outcomes) {
      if ("error" in outcome) {
        written.rejected.push({ kind: tally.kind, reason: "error", question: outcome.error });
        continue;
      }
      const { kind, question, reference } = outcome.candidate;
      const reason = outcome.reason ?? (seen.isNew({ question }) ? undefined : "duplicate");
      if (reason) written.rejected.push({ kind, reason, question, reference });
      else {
        tally.kept++;
        written.cases.push(caseOf(outcome.candidate, checkers.model.name));
      }
    }
  }
}

async function attempt(kind: Kind, chunk: Chunk, checkers: Checkers): Promise<Outcome> {
  try {
    const neighbour = KINDS[kind].passages > 1 ? await neighbourOf(chunk, checkers.corpus) : undefined;
    const candidate = await writeCandidate(
      kind,
      neighbour ? [chunk, neighbour] : [chunk],
      checkers.model,
      checkers.call,
    );
    return { candidate, reason: await checkCandidate(candidate, checkers) };
  } catch (error) {
    checkers.call.signal.throwIfAborted();
    if (stopsTheRun(error)) throw error;
    return { error: redactSecrets(messageOf(error)) };
  }
}

function caseOf(candidate: Candidate, generatedBy: string): Case {
  const { kind, question, reference } = candidate;
  // Correcting a false premise is scored as a refusal, so such a case is out of scope although it has a reference.
  const answerable = kind !== "near-miss" && kind !== "false-premise";
  const quotations = usedQuotations(candidate);
  const labels = {
    reference,
    relevantIds: [...new Set(quotations.map(({ chunk }) => chunk.id))],
    referenceContexts: quotations.map(({ text }) => text),
  };
  return {
    id: derivedId({ question }),
    question,
    category: KINDS[kind].category,
    answerable,
    tags: ["model-generated", kind],
    ...(kind === "near-miss" ? {} : labels),
    metadata: { generatedBy },
  };
}
