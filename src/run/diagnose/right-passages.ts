import type { Passage } from "../../dataset/passage.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import type { Facts } from "../../diagnosis/facts.js";
import { splitReference } from "../../judges/split-reference.js";
import type { CorpusLookup } from "../../retrieval/labels/corpus-lookup.js";
import { PassageLookup } from "../../retrieval/labels/passage-lookup.js";
import { supportByWords } from "./support-by-words.js";

/**
 * What a perfect retriever would have given the generator: by the case's quotations, its ids or its reference.
 * Empty when that cannot be known, or when the corpus lacks it and no retriever could bring it.
 */
export async function rightPassages(
  facts: Facts,
  retrieved: readonly Passage[],
  corpus?: CorpusLookup,
): Promise<Passage[]> {
  const { testCase, evidence, k } = facts;
  if (evidence.ranking?.labels.some((label) => label.missingFromCorpus)) return [];
  if (testCase.referenceContexts?.length) return testCase.referenceContexts.map((text) => ({ text }));

  const claims = splitReference(testCase.reference ?? "");
  const likely = [...retrieved, ...((await corpus?.chunksLike(`${testCase.question} ${claims.join(" ")}`)) ?? [])];
  const grades = [...relevanceGrades(testCase)].sort(([, a], [, b]) => b - a).slice(0, k);
  if (grades.length === 0) return distinct(await supportByWords(testCase, claims, likely)).slice(0, k);

  const lookup = new PassageLookup(likely);
  const chosen: Passage[] = [];
  for (const [label] of grades) {
    const chunks = distinct([
      ...lookup.positions(label).flatMap((at) => likely[at] ?? []),
      ...(corpus?.chunksOf(label) ?? []),
    ]);
    if (chunks.length === 0) return [];
    // A label may name a long document, of which only a chunk or two hold the answer.
    const supporting = chunks.length > 1 ? await supportByWords(testCase, claims, chunks) : [];
    chosen.push(...(supporting.length > 0 ? supporting : chunks).slice(0, Math.ceil(k / grades.length)));
  }
  return distinct(chosen);
}

function distinct(passages: readonly Passage[]): Passage[] {
  const texts = new Set([""]);
  return passages.filter(({ text }) => !texts.has(text) && texts.add(text));
}
