import { stat } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import type { PastRun } from "../analysis/history/past-run.js";
import { readHistory, readUnfinished } from "../analysis/history/read-history.js";
import { InputError } from "../errors.js";
import { writeAtomically } from "../files/write-atomically.js";
import { historyPage } from "../report/history/history-page.js";
import { DEFAULT_OUT, listRunDirs, pipelineDir } from "../run/store/find-runs.js";
import { loadPipeline } from "./load-pipeline.js";

export interface History {
  pipeline: string;
  runs: PastRun[];
  /** The ids of the runs that have no verdict, as after an outage. */
  unfinished: string[];
  /** The path of its `index.html`. */
  page: string;
}

/** The histories of one pipeline, given by name or by file, or of all. Each one's `index.html` is written anew. */
export async function showHistory(pipeline: string | undefined, out = DEFAULT_OUT): Promise<History[]> {
  const all = [...new Set((await listRunDirs(out)).map((dir) => basename(dirname(dir))))].sort();
  const isFile = pipeline !== undefined && (await stat(pipeline).catch(() => undefined))?.isFile();
  const named = isFile ? ((await loadPipeline(pipeline)).name ?? parse(pipeline).name) : pipeline;
  const histories: History[] = [];
  for (const name of named === undefined ? all : [named]) {
    const runs = await readHistory(out, name);
    if (runs.length > 0) histories.push(await writeHistoryPage(out, name, runs));
  }
  if (histories.length > 0) return histories;
  const others = all.length > 0 ? `It holds runs of ${all.join(", ")}.` : "--out names the folder of runs.";
  throw new InputError(`There is no finished run${named ? ` of ${named}` : ""} in ${out}. ${others}`);
}

export async function writeHistoryPage(out: string, pipeline: string, runs: PastRun[]): Promise<History> {
  const page = join(pipelineDir(out, pipeline), "index.html");
  const unfinished = await readUnfinished(out, pipeline);
  await writeAtomically(page, historyPage(pipeline, runs, unfinished));
  return { pipeline, runs, unfinished, page };
}
