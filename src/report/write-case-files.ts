import { join } from "node:path";
import { PassThrough } from "node:stream";
import { writeAtomically } from "../files/write-atomically.js";
import type { StoredRun } from "../run/stored-run.js";
import type { CaseFile } from "./case-file.js";

const BATCH_LENGTH = 1 << 16;

/** Feeds all the files from one pass over the results, no faster than the disk takes them. */
export async function writeCaseFiles(run: StoredRun, files: CaseFile[]): Promise<void> {
  const outputs = files.map((file) => ({ file, ...openOutput(join(run.dir, file.name), file.head) }));
  try {
    for await (const result of run.results()) {
      for (const { file, append, flush } of outputs) if (append(file.add(result))) await flush();
    }
    for (const { file, append, flush, stream } of outputs) {
      for (const text of file.tail()) if (append(text)) await flush();
      await flush();
      stream.end();
    }
    await Promise.all(outputs.map(({ written }) => written));
  } catch (error) {
    // Drops the unfinished drafts, and leaves the earlier reports as they were.
    for (const { stream } of outputs) if (!stream.writableEnded) stream.destroy(new Error("The report was abandoned"));
    await Promise.allSettled(outputs.map(({ written }) => written));
    throw error;
  }
}

interface Output {
  stream: PassThrough;
  written: Promise<void>;
  /** True when it is time to flush. */
  append(text: string): boolean;
  flush(): Promise<void>;
}

function openOutput(path: string, head: string): Output {
  const stream = new PassThrough();
  const written = writeAtomically(path, stream);
  let batch = head;
  let wake = (): void => {};
  written.catch(() => wake());
  return {
    stream,
    written,
    append(text) {
      batch += text;
      return batch.length >= BATCH_LENGTH;
    },
    async flush() {
      await new Promise<void>((resolve) => {
        wake = resolve;
        stream.write(batch, () => resolve());
      });
      batch = "";
      if (stream.destroyed) await written;
    },
  };
}
