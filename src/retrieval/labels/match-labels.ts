import type { Case } from "../../dataset/case.js";
import type { Chunk } from "../../dataset/corpus.js";
import type { Passage } from "../../dataset/passage.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import { share } from "../../stats/share.js";
import type { LabelMatch, Ranking } from "../ranking.js";
import type { CorpusLookup } from "./corpus-lookup.js";
import { PassageLookup } from "./passage-lookup.js";
import { type Comparable, comparable, textOverlap } from "./text-overlap.js";

export interface LabelOptions {
  k: number;
  corpus?: CorpusLookup;
  /** See `CorpusLookup.knowsLabelsOf`. */
  corpusKnowsLabels?: boolean;
}

const SENTENCE = /^.{8,}[。！？]|^(?:\S+\s+){4,}\S*[.!?]$/s;

/** A label, with the positions of all the results that match it. */
interface Located extends Omit<LabelMatch, "rank"> {
  positions: number[];
}

/** Lays results against a case's labels. Undefined when it has none, or none that these results could match. */
export async function matchLabels(
  testCase: Case,
  passages: readonly Passage[],
  options: LabelOptions,
): Promise<Ranking | undefined> {
  const ids = await locateLabelled(relevanceGrades(testCase), passages, options);
  const quotations = await locateQuotations(testCase.referenceContexts ?? [], passages, options);
  if (ids.length === 0 && quotations.length === 0) return undefined;

  const idsAreStale =
    ids.length === 0 ||
    ids.some((label) => label.missingFromCorpus) ||
    [options.k, passages.length].some((depth) => findMore(quotations, ids, depth));
  if (quotations.length > 0 && idsAreStale) return rank(quotations, passages.length);
  const ranking = rank(ids, passages.length);
  return quotations.length > 0 ? { ...ranking, quotations: quotations.map(withRank) } : ranking;
}

/** A column of sources may hold sentences. One that is nobody's id or name is tried as a quotation. */
async function locateLabelled(
  grades: Map<string, number>,
  passages: readonly Passage[],
  options: LabelOptions,
): Promise<Located[]> {
  const isKnown = (label: string): boolean =>
    new PassageLookup(passages).positions(label).length > 0 || Boolean(options.corpus?.chunksOf(label).length);
  const sentences = [...grades.keys()].filter((label) => SENTENCE.test(label) && !isKnown(label));
  const quoted = await locateQuotations(sentences, passages, options);
  if (quoted.length === 0) return locateIds(grades, passages, options);
  const others = new Map([...grades].filter(([label]) => !sentences.includes(label)));
  const ids = locateIds(others, passages, options);
  // Scored on only some of its labels, a case would look better than it is.
  if (ids.length < others.size) return [];
  return [...ids, ...quoted.map((located) => ({ ...located, grade: grades.get(located.label) ?? 1 }))];
}

/** Ids go stale at a re-ingest. Quotations then find more, and find it in passages that no id matches. */
function findMore(quotations: Located[], ids: Located[], depth: number): boolean {
  const within = ({ positions }: Located): number[] => positions.filter((position) => position < depth);
  const isFound = (label: Located): boolean => within(label).length > 0;
  const byId = new Set(ids.flatMap(within));
  return (
    quotations.some((label) => isFound(label) && !within(label).some((position) => byId.has(position))) &&
    share(quotations, isFound) > share(ids, isFound)
  );
}

function locateIds(grades: Map<string, number>, passages: readonly Passage[], options: LabelOptions): Located[] {
  const { corpus } = options;
  if (grades.size === 0) return [];
  if (passages.length > 0 && !passages.some(isIdentified)) return locateIdsByText(grades, passages, corpus);

  const lookup = new PassageLookup(passages);
  // A corpus that uses other ids than the labels and the retriever would make every miss look like a stale label.
  const corpusSpeaksForIds =
    corpus && (options.corpusKnowsLabels || passages.some((passage) => corpus.chunkFor(passage)));

  // Where the index was chunked anew and the corpus was not, the corpus still has the text of each labelled id.
  let strangers: Comparable[] | undefined;
  const findUnderNewId = ({ text, documentId }: Chunk): Pick<Located, "positions" | "whole"> => {
    strangers ??= passages.map((passage) => comparable(corpus?.chunkFor(passage) ? "" : passage.text));
    const texts = strangers.map((stranger, at) => {
      const known = corpus?.chunkOfDocument(passages[at]?.documentId);
      return known && known.documentId !== documentId ? comparable("") : stranger;
    });
    return findText([comparable(text)], texts);
  };

  return Array.from(grades, ([label, grade]): Located => {
    const chunks = corpus?.chunksOf(label) ?? [];
    const [chunk] = chunks;
    // "leave.md" fits "old/leave.md" by name, unless the corpus holds both.
    const isOfAnotherDocument = (passage?: Passage): boolean => {
      if (!chunk || !passage || [passage.id, passage.documentId].includes(label)) return false;
      const known = corpus?.chunkFor(passage) ?? corpus?.chunkOfDocument(passage.documentId ?? passage.id);
      return known !== undefined && !chunks.some(({ documentId }) => documentId === known.documentId);
    };
    const positions = lookup.positions(label).filter((at) => !isOfAnotherDocument(passages[at]));
    const located: Located = { label, kind: "id", grade, positions };
    if (positions.length > 0) {
      const cameBack = ({ text }: Passage): boolean => positions.some((at) => passages[at]?.text.includes(text.trim()));
      const isThatChunk = ({ id, documentId = id }: Passage): boolean => id === label && documentId !== label;
      return (chunk ? chunks.every(cameBack) : passages.some(isThatChunk)) ? { ...located, whole: true } : located;
    }
    if (!chunk) return corpusSpeaksForIds ? { ...located, missingFromCorpus: true } : located;
    const byText = chunk.id === label && findUnderNewId(chunk);
    if (byText && byText.positions.length > 0) return { ...located, ...byText, byText: true };
    const [sibling] = lookup.positions(chunk.documentId);
    return sibling === undefined ? located : { ...located, siblingRank: sibling + 1 };
  });
}

function isIdentified({ id, documentId, documentName }: Passage): boolean {
  return id !== undefined || documentId !== undefined || documentName !== undefined;
}

/** Results that are bare text can still be matched, where the corpus has the text of every labelled id. */
function locateIdsByText(grades: Map<string, number>, passages: readonly Passage[], corpus?: CorpusLookup): Located[] {
  if (!corpus) return [];
  const texts = passages.map(({ text }) => comparable(text));
  const located: Located[] = [];
  for (const [label, grade] of grades) {
    const chunks = corpus.chunksOf(label);
    if (chunks.length === 0) return [];
    located.push({
      label,
      kind: "id",
      grade,
      ...findText(
        chunks.map(({ text }) => comparable(text)),
        texts,
      ),
    });
  }
  return located;
}

async function locateQuotations(
  quotations: readonly string[],
  passages: readonly Passage[],
  { corpus }: LabelOptions,
): Promise<Located[]> {
  if (quotations.length === 0 || (passages.length > 0 && passages.every(({ text }) => text === ""))) return [];
  const texts = passages.map(({ text }) => comparable(text));
  const located: Located[] = [];
  for (const label of new Set(quotations)) {
    const found = findText([comparable(label)], texts);
    const missing = corpus && found.positions.length === 0 && (await corpus.chunksQuoted(label)).length === 0;
    located.push({ label, kind: "quotation", grade: 1, ...found, ...(missing ? { missingFromCorpus: true } : {}) });
  }
  return located;
}

function findText(pieces: Comparable[], texts: Comparable[]): Pick<Located, "positions" | "whole"> {
  const overlaps = pieces.map((piece) => texts.map((text) => textOverlap(piece, text)));
  const positions = [...texts.keys()].filter((position) => overlaps.some((row) => row[position]));
  return overlaps.every((row) => row.includes("whole")) ? { positions, whole: true } : { positions };
}

function rank(labels: Located[], results: number): Ranking {
  const gains = Array<number>(results).fill(0);
  for (const { positions, grade } of labels) {
    const [first] = positions;
    if (first !== undefined) gains[first] = Math.max(gains[first] ?? 0, grade);
  }
  const relevant = new Set(labels.flatMap(({ positions }) => positions.map((position) => position + 1)));
  return { gains, relevantRanks: [...relevant].sort((a, b) => a - b), labels: labels.map(withRank) };
}

function withRank({ positions: [first], ...label }: Located): LabelMatch {
  return first === undefined ? label : { ...label, rank: first + 1 };
}
