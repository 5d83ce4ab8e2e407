import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadCorpus } from "../src/dataset/load-corpus.js";
import { openDataset } from "../src/dataset/open-dataset.js";
import { relevanceGrades } from "../src/dataset/relevance-grades.js";
import { plainCall } from "../src/models/call.js";
import { bm25Retriever } from "../src/retrieval/bm25/bm25-retriever.js";
import { quantile } from "../src/stats/quantile.js";
import { seededRandom } from "../src/stats/seeded-random.js";

const PASSAGES = 100_000;
const QUERIES = 1000;
const VOCABULARY = 200_000;
const random = seededRandom(1);

/** Zipf's law, so that a query's common words reach nearly every passage, as "the" does. */
const zipf = (size: number): number => Math.floor(size ** random());
const hanWord = (rank: number): string => String.fromCharCode(0x4e00 + (rank % 3000), 0x4e00 + ((rank * 7919) % 2999));

const LANGUAGES = {
  "English-like, 120 words": { words: 120, separator: " ", word: (rank: number) => `w${rank.toString(36)}` },
  "Chinese-like, 200 characters": { words: 100, separator: "", word: hanWord },
};

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function speed({ words, separator, word }: (typeof LANGUAGES)[keyof typeof LANGUAGES]): Promise<object> {
  const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) => word(rank));
  const text = (length: number): string => Array.from({ length }, () => vocabulary[zipf(VOCABULARY)]).join(separator);
  const chunks = Array.from({ length: PASSAGES }, (_, n) => ({ id: `${n}`, documentId: `${n}`, text: text(words) }));
  const start = cpuMilliseconds();
  const retriever = bm25Retriever(chunks);
  const indexing = cpuMilliseconds() - start;
  const times: number[] = [];
  for (const question of Array.from({ length: QUERIES }, () => text(10))) {
    const asked = cpuMilliseconds();
    await retriever.retrieve({ question, history: [], k: 10 }, plainCall());
    times.push(cpuMilliseconds() - asked);
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / QUERIES;
  return {
    "index, s": round(indexing / 1000),
    "query mean, ms": round(mean),
    "query P95, ms": round(quantile(times, 0.95)),
  };
}

async function quality(baseDir: string): Promise<object> {
  const retriever = bm25Retriever((await loadCorpus("corpus.jsonl", { baseDir })).chunks);
  let [questions, recall, reciprocalRank] = [0, 0, 0];
  for await (const testCase of (await openDataset("cases.jsonl", { baseDir })).cases()) {
    const relevant = relevanceGrades(testCase);
    if (relevant.size === 0) continue;
    const passages = await retriever.retrieve({ question: testCase.question, history: [], k: 5 }, plainCall());
    const found = passages.map(({ id = "" }) => relevant.has(id));
    questions++;
    recall += found.filter(Boolean).length / relevant.size;
    reciprocalRank += found.includes(true) ? 1 / (found.indexOf(true) + 1) : 0;
  }
  return { questions, "recall@5": round(recall / questions), "mrr@5": round(reciprocalRank / questions) };
}

function round(value: number): number {
  return Number(value.toPrecision(3));
}

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
const speeds: Record<string, object> = {};
for (const [name, language] of Object.entries(LANGUAGES)) speeds[name] = await speed(language);
console.log(`${PASSAGES} generated passages, and ${QUERIES} queries of ten words. CPU time.`);
console.table(speeds);
if (data) {
  const qualities: Record<string, object> = {};
  for (const name of readdirSync(data)) qualities[name] = await quality(join(data, name));
  console.table(qualities);
}
