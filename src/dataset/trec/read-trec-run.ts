import { InputError } from "../../errors.js";
import { fileSize } from "../../files/file-size.js";
import type { ReadOptions } from "../../files/read-chunks.js";
import { readLines } from "../../files/read-lines.js";
import type { Passage } from "../passage.js";

const LIMIT = { megabytes: 500, fix: "Keep fewer results for each query." };

export interface TrecResults {
  ids: string[];
  scores: number[];
}

/** Each query's results, from "query Q0 document rank score tag". */
export async function readTrecRun(path: string, options: ReadOptions): Promise<Map<string, TrecResults>> {
  const queries = new Map<string, TrecResults>();
  await eachLine(path, options, (line, number) => {
    const [query = "", , document = "", rank, score] = line.split(/\s+/);
    if (!Number.isFinite(Number(score)) || Number.isNaN(Number(rank))) {
      throw new InputError(
        `${path}, line ${number}: expected "query Q0 document rank score tag", with numbers as rank and score.`,
      );
    }
    const results = queries.get(query) ?? { ids: [], scores: [] };
    results.ids.push(document);
    results.scores.push(Number(score));
    queries.set(query, results);
  });
  for (const [query, { ids }] of queries) {
    const seen = new Set<string>();
    const repeated = ids.find((id) => seen.size === seen.add(id).size);
    if (repeated) throw new InputError(`${path}: query ${query} returns ${repeated} twice. Keep one line.`);
  }
  return queries;
}

/** As trec_eval: by falling score, ties by falling id in byte order. The rank column plays no part. */
export function rankResults({ ids, scores }: TrecResults): Passage[] {
  return ids
    .map((id, index) => ({ id, text: "", score: scores[index] ?? 0 }))
    .sort((a, b) => b.score - a.score || Buffer.compare(Buffer.from(b.id), Buffer.from(a.id)));
}

/** Only a whole line is a comment, since ids may hold "#". */
export async function eachLine(
  path: string,
  options: ReadOptions,
  take: (line: string, number: number) => void,
): Promise<void> {
  await fileSize(path, LIMIT);
  let number = 0;
  for await (const line of readLines(path, options)) {
    number++;
    const text = line.trim();
    if (text && !text.startsWith("#")) take(text, number);
  }
}
