import type { Case } from "../../src/dataset/case.js";
import type { Chunk } from "../../src/dataset/corpus.js";
import { loadCorpus } from "../../src/dataset/load-corpus.js";
import { openDataset } from "../../src/dataset/open-dataset.js";
import type { Passage } from "../../src/dataset/passage.js";
import { relevanceGrades } from "../../src/dataset/relevance-grades.js";
import { plainCall } from "../../src/models/call.js";
import { bm25Retriever } from "../../src/retrieval/bm25/bm25-retriever.js";
import { seededRandom } from "../../src/stats/seeded-random.js";
import { splitSentences } from "../../src/text/split-sentences.js";

/** A case, and what a system with one known fault returns for it. */
export interface Planted {
  testCase: Pick<Case, "id" | "question" | "category" | "reference" | "relevantIds">;
  results: Passage[];
  answer: string;
  /** The document to take out of the corpus. */
  removed?: string;
}

/** What is known of an answerable case, by string matching alone: no judge has a say in what is planted. */
interface Material {
  testCase: Planted["testCase"];
  gold: Chunk;
  /** BM25's best results, without the gold document or any other that holds the reference. */
  others: Passage[];
  /** The gold sentence that holds the reference or, where none does, the reference. */
  sound: string;
  isExtract: boolean;
}

const REFUSAL = { en: "I could not find that in the documents.", zh: "抱歉，资料中没有找到相关内容。" };

/** Up to `count` cases for each fault. "pass" is the sound system. */
export async function plantFaults(baseDir: string, count: number, seed: number) {
  const dataset = await openDataset("cases.jsonl", { baseDir });
  const { chunks } = await loadCorpus("corpus.jsonl", { baseDir });
  const bm25 = bm25Retriever(chunks);
  const random = seededRandom(seed);
  const drawn: [number, Case][] = [];
  for await (const testCase of dataset.cases()) drawn.push([random(), testCase]);
  const refusal = REFUSAL[dataset.language];

  const planted = new Map<string, Planted[]>();
  const plant = (fault: string, one: Planted | undefined): void => {
    const cases = planted.get(fault) ?? [];
    if (one && cases.length < count) planted.set(fault, [...cases, one]);
  };
  let previous: Material | undefined;
  for (const [draw, { id, question, category, reference = "", relevantIds, ...rest }] of drawn.sort(
    ([a], [b]) => a - b,
  )) {
    const results = await bm25.retrieve({ question, history: [], k: 30 }, plainCall());
    const testCase = { id, question, category, reference: reference || undefined, relevantIds };
    if (!rest.answerable) {
      const [answer] = splitSentences(results[0]?.text ?? "");
      if ((draw * 1000) % 2 < 1) plant("pass", { testCase, results, answer: refusal });
      else plant("answered_out_of_scope", answer === undefined ? undefined : { testCase, results, answer });
      continue;
    }
    const gold = chunks.find((chunk) => relevanceGrades({ relevantIds }).has(chunk.id));
    const others = results.filter((passage) => passage.id !== gold?.id && !passage.text.includes(reference));
    if (!gold || others.length < 8) continue;
    const extract = splitSentences(gold.text).find((sentence) => sentence.includes(reference));
    const material = { testCase, gold, others, sound: extract ?? reference, isExtract: extract !== undefined };
    for (const [fault, one] of Object.entries(faultsOf(material, previous, refusal))) plant(fault, one);
    previous = material;
  }
  const corpus = chunks.map(({ id, text, documentName }) => ({ id, text, title: documentName }));
  return { corpus, planted };
}

/** `other` is an unrelated case, which lends its sentences. */
function faultsOf(
  material: Material,
  other: Material | undefined,
  refusal: string,
): Record<string, Planted | undefined> {
  const { testCase, gold, others, sound, isExtract } = material;
  const reference = testCase.reference ?? "";
  const found = [gold, ...others];
  const system = (results: Passage[], answer: string): Planted => ({ testCase, results, answer });
  const stranger = other && other.gold.documentName !== gold.documentName ? other : undefined;
  const isUnseen = stranger && !others.slice(0, 4).some(({ id }) => id === stranger.gold.id);

  const rest = splitSentences(gold.text).filter((sentence) => !sentence.includes(reference));
  const wrongChunk = { id: `${gold.id}#2`, documentId: gold.id, text: rest.join(" ") };
  const changed = reference.replace(/\d+/, (digits) => String(Number(digits) + 7));
  const outdated = { id: "outdated", text: gold.text.replaceAll(reference, changed) };
  const hasNumber = isExtract && changed !== reference;
  const changedAnswer = sound.replaceAll(reference, changed);

  return {
    pass: system(found, sound),
    not_in_corpus: { ...system(others, refusal), removed: gold.id },
    conflicting_source: hasNumber ? system([outdated, ...found], changedAnswer) : undefined,
    ranked_too_low: system([...others.slice(0, 7), gold], refusal),
    wrong_chunk: isExtract && rest.length > 0 ? system([wrongChunk, ...others], refusal) : undefined,
    not_retrieved: system(others, refusal),
    false_refusal: system(found, refusal),
    hallucinated: hasNumber
      ? system(found, changedAnswer)
      : isUnseen
        ? system(found, `${sound}\n${splitSentences(stranger.gold.text)[0]}`)
        : undefined,
    empty_answer: system(found, ""),
    off_topic: stranger && system([gold, stranger.gold, ...others], splitSentences(stranger.gold.text)[0] ?? ""),
    incomplete: stranger && twoPart(material, stranger),
  };
}

/** Two questions in one, with both passages retrieved and only the first answered. */
function twoPart(first: Material, second: Material): Planted {
  const mark = /[?？]$/.test(first.testCase.question.trim()) ? "" : "?";
  const testCase = {
    ...first.testCase,
    question: `${first.testCase.question}${mark} ${second.testCase.question}`,
    reference: `- ${first.testCase.reference}\n- ${second.testCase.reference}`,
    relevantIds: [first.gold.id, second.gold.id],
  };
  return { testCase, results: [first.gold, second.gold, ...first.others], answer: first.sound };
}
