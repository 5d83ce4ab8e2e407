import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Case } from "../dataset/case.js";
import { InputError, messageOf, RunStoppedError } from "../errors.js";
import type { OpenPipeline } from "./open-pipeline.js";
import { runCase } from "./run-case.js";
import { runCases } from "./run-cases.js";
import { pipelineDir } from "./store/find-runs.js";
import { saveManifest, storedRun } from "./store/open-run.js";
import { openResultLog } from "./store/result-log.js";
import type { StoredRun } from "./stored-run.js";

export interface RecordOptions {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Runs every case into a new folder. The caller saves the finished manifest, once the reports are there too. */
export async function recordRun(pipeline: OpenPipeline, options: RecordOptions): Promise<StoredRun> {
  const { dataset, manifest, settings, parts } = pipeline;
  const run = storedRun(join(pipelineDir(settings.out, manifest.pipeline), manifest.runId), manifest);
  await mkdir(run.dir, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`The run cannot be stored in ${settings.out}: ${messageOf(error)}`);
  });
  await saveManifest(run);

  const log = openResultLog(run.dir);
  let done = 0;
  let erroredCases = 0;
  options.onProgress?.(done, dataset.size);
  try {
    await runCases(dataset.cases(), {
      window: pipeline.window,
      signal: options.signal,
      run: (testCase: Case, meter) => runCase(pipeline, testCase, meter),
      onResult(result) {
        log.append(result);
        if (result.errors) erroredCases++;
        options.onProgress?.(++done, dataset.size);
      },
    });
  } catch (error) {
    if (error instanceof InputError && done === 0) await rm(run.dir, { recursive: true });
    throw error instanceof InputError ? error : new RunStoppedError(messageOf(error), { cause: error });
  } finally {
    log.close();
  }
  const finishedAt = new Date().toISOString();
  return storedRun(run.dir, { ...manifest, finishedAt, erroredCases, endpoints: parts.models.endpoints() });
}
