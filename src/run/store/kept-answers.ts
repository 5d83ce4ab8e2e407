import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { writeAtomically } from "../../files/write-atomically.js";
import type { CaseResult } from "../case-result.js";
import { readResults } from "./read-results.js";

/** What the system said on cases that are to be judged again. On disk, so that it outlives a resume that stops too. */
export interface KeptAnswers {
  get(id: string): Promise<CaseResult | undefined>;
  /** Once every case is in the results. */
  discard(): Promise<void>;
}

/** Adds `results` to those that an earlier resume kept. */
export async function keepAnswers(dir: string, results: AsyncIterable<CaseResult>): Promise<KeptAnswers> {
  const path = join(dir, ".answers.jsonl");
  const places = new Map<string, { start: number; end: number }>();
  async function* lines(): AsyncGenerator<string> {
    let start = 0;
    for (const source of [results, readResults(path)]) {
      for await (const result of source) {
        if (places.has(result.id)) continue;
        const line = `${JSON.stringify(result)}\n`;
        const end = start + Buffer.byteLength(line) - 1;
        places.set(result.id, { start, end });
        start = end + 1;
        yield line;
      }
    }
  }
  await writeAtomically(path, lines());
  return {
    async get(id) {
      const place = places.get(id);
      return place && ((await json(createReadStream(path, place))) as CaseResult);
    },
    discard: () => rm(path, { force: true }),
  };
}
