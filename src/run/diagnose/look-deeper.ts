import type { Passage } from "../../dataset/passage.js";
import { presenceFor } from "../../diagnosis/diagnose.js";
import type { DeeperSearch, Facts } from "../../diagnosis/facts.js";
import { messageOf } from "../../errors.js";
import type { Call } from "../../models/call.js";
import { matchLabels } from "../../retrieval/labels/match-labels.js";
import { redactSecrets } from "../../text/redact.js";
import type { Parts } from "../open-parts.js";
import { asked, completed } from "../stages/system-stages.js";
import { supportByWords } from "./support-by-words.js";

export interface DeeperLook {
  search: DeeperSearch;
  /** Best first: all that is known to come back. */
  passages: Passage[];
}

/** What the first search gave. */
export interface FirstSearch {
  query?: string;
  passages?: Passage[];
}

function deeperK(k: number): number {
  return Math.max(50, 4 * k);
}

/** After a miss, asks the retriever for many more results, and looks for the missing evidence there and in the corpus. */
export async function lookDeeper(facts: Facts, first: FirstSearch, parts: Parts, call: Call): Promise<DeeperLook> {
  const { testCase } = facts;
  const { passages, ...search } = await searchAgain(facts, first, parts, call);
  const ranking = await matchLabels(testCase, passages, parts.labels);
  const found: DeeperSearch = { ...search, labels: ranking && [...ranking.labels, ...(ranking.quotations ?? [])] };

  const { missingLabels = [], missingClaims = [] } = presenceFor(facts) ?? {};
  if (missingLabels.length > 0 || missingClaims.length === 0) return { search: found, passages };
  // The judge has ruled on the passages that the generator saw, and words alone do not overrule it.
  const seen = new Set(facts.contexts?.map(({ text }) => text));
  const [support] = (await supportByWords(testCase, missingClaims, passages)).filter(
    (passage) => !seen.has(passage.text),
  );
  if (support) return { search: { ...found, supportRank: passages.indexOf(support) + 1 }, passages };

  const { corpus } = parts.labels;
  if (!corpus || ranking) return { search: found, passages };
  const candidates = await corpus.chunksLike(`${testCase.question} ${missingClaims.join(" ")}`);
  const corpusHasReference = (await supportByWords(testCase, missingClaims, candidates)).length > 0;
  return { search: { ...found, corpusHasReference }, passages };
}

async function searchAgain(
  { testCase, k }: Facts,
  { query = testCase.question, passages = [] }: FirstSearch,
  parts: Parts,
  call: Call,
): Promise<Pick<DeeperSearch, "asked" | "returned" | "error"> & { passages: Passage[] }> {
  const { retriever } = parts;
  // A retriever that is not told k would give the same list again, unless it has not been asked yet.
  if (!retriever || (!retriever.obeysK && passages.length > 0)) return { passages };
  try {
    const found = await retriever.retrieve({ ...asked(testCase), question: query, k: deeperK(k) }, call);
    return {
      asked: retriever.obeysK ? deeperK(k) : undefined,
      returned: found.length,
      passages: completed(found, parts),
    };
  } catch (error) {
    call.signal.throwIfAborted();
    // The case's scores stand without this search.
    return { error: redactSecrets(messageOf(error)), passages };
  }
}
