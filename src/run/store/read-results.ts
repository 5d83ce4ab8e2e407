import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../errors.js";
import type { CaseResult } from "../case-result.js";

const NEWLINE = 0x0a;

const resultSchema = z.object({
  id: z.string(),
  category: z.string(),
  scores: z.object({}),
  diagnosis: z.object({ outcome: z.enum(["pass", "fail", "unscored"]) }),
  evidence: z.object({}),
  timings: z.object({}),
});

export function resultsPath(dir: string): string {
  return join(dir, "results.jsonl");
}

/** Splits bytes and not text, since a killed run can leave half a character. A line with no end is torn, and left out. */
export async function* readResults(path: string): AsyncGenerator<CaseResult> {
  if (!existsSync(path)) return;
  let unfinished: Buffer[] = [];
  let line = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 18 }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      const bytes = chunk.subarray(start, end);
      const text = (unfinished.length > 0 ? Buffer.concat([...unfinished, bytes]) : bytes).toString();
      [unfinished, start] = [[], end + 1];
      line++;
      if (text.trim()) yield parseResult(text, `${path}, line ${line}`);
    }
    if (start < chunk.length) unfinished.push(chunk.subarray(start));
  }
}

function parseResult(text: string, where: string): CaseResult {
  try {
    const result: unknown = JSON.parse(text);
    resultSchema.parse(result);
    return result as CaseResult;
  } catch {
    throw new InputError(`${where}: not a case's result. The file was edited or damaged; delete that line to go on.`);
  }
}
