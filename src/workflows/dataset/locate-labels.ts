import type { Case } from "../../dataset/case.js";
import type { Passage } from "../../dataset/passage.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import type { CorpusLookup } from "../../retrieval/labels/corpus-lookup.js";

export interface LocatedLabel {
  label: string;
  kind: "id" | "quotation";
  /** Empty when the corpus lacks it. */
  chunks: Passage[];
}

export async function locateLabels(item: Case, corpus: CorpusLookup): Promise<LocatedLabel[]> {
  const labels = [...relevanceGrades(item).keys()].map(
    (label): LocatedLabel => ({ label, kind: "id", chunks: corpus.chunksOf(label) }),
  );
  for (const label of item.referenceContexts ?? [])
    labels.push({ label, kind: "quotation", chunks: await corpus.chunksQuoted(label) });
  return labels;
}
