import { InputError } from "../../errors.js";
import { fileSize } from "../../files/file-size.js";
import type { ReadOptions } from "../../files/read-chunks.js";
import { readLines } from "../../files/read-lines.js";
import type { Passage } from "../passage.js";

const LIMIT = { megabytes: 500, fix: "Keep fewer results for each query." };

/** Each query's grades by document, from TREC's "query iteration document grade" or BEIR's three columns. */
export async function readQrels(path: string, options: ReadOptions): Promise<Map<string, Map<string, number>>> {
  const queries = new Map<string, Map<string, number>>();
  await eachLine(path, options, (line, number) => {
    const fields = qrelsFields(line);
    const [query = "", document = "", grade = ""] = fields.length === 4 ? fields.toSpliced(1, 1) : fields;
    if (queries.size === 0 && /^(score|rel(evance)?|grade|label)$/i.test(grade)) return;
    if (fields.length > 4 || !/^-?\d+(\.0+)?$/.test(grade)) {
      throw new InputError(
        `${path}, line ${number}: expected "query 0 document grade" or "query document grade", with a whole number as the grade.`,
      );
    }
    const grades = queries.get(query) ?? new Map<string, number>();
    if (grades.has(document))
      throw new InputError(`${path}, line ${number}: query ${query} judges ${document} twice. Keep one line.`);
    queries.set(query, grades.set(document, Number(grade)));
  });
  if (queries.size === 0) throw new InputError(`${path} holds no judgements.`);
  return queries;
}

/** BEIR's ids may hold spaces, so tabs come first. */
function qrelsFields(line: string): string[] {
  const byTab = line.split("\t");
  if (byTab.length === 3 && !/^\S+ +(0|Q0)$/.test(byTab[0] ?? "")) return byTab.map((field) => field.trim());
  const bySpace = line.split(/\s+/);
  return bySpace.length >= 3 ? bySpace : line.split(/[,;]/);
}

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
async function eachLine(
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
