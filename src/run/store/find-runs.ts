import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../errors.js";
import type { StoredRun } from "../stored-run.js";
import { isRunDir, openRunDir } from "./open-run.js";

export const DEFAULT_OUT = "reports";

/** All pipelines under `out` share one cache. */
export function cacheDirOf(out: string): string {
  return join(out, ".cache");
}

/** A pipeline's name is users' text, and must not lead out of `out` or into the cache. */
export function pipelineDir(out: string, pipeline: string): string {
  return join(out, pipeline.replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$/gu, "_"));
}

/** The folders of one pipeline's runs, or of all pipelines', oldest first. */
export async function listRunDirs(out: string, pipeline?: string): Promise<string[]> {
  const parents = pipeline === undefined ? await subfolders(out) : [pipelineDir(out, pipeline)];
  const dirs = (await Promise.all(parents.map(subfolders))).flat().filter(isRunDir);
  return dirs.sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

/** Opens a run by its folder, its id, or "latest": the newest that has finished, else the newest. */
export async function openRun(run: string, options: { out?: string; pipeline?: string } = {}): Promise<StoredRun> {
  const { out = DEFAULT_OUT, pipeline } = options;
  if (isRunDir(run)) return openRunDir(run);
  if (/(?:^|[\\/])(?:run|summary)\.json$/.test(run) && isRunDir(dirname(run))) return openRunDir(dirname(run));

  if (run === "latest") {
    let newest: StoredRun | undefined;
    for (const dir of (await listRunDirs(out, pipeline)).reverse()) {
      const stored = await openRunDir(dir);
      if (stored.manifest.finishedAt) return stored;
      newest ??= stored;
    }
    if (newest) return newest;
    throw new InputError(
      `There is no run${pipeline ? ` of ${pipeline}` : ""} in ${out}. --out names the folder of runs.`,
    );
  }
  const dir = (await listRunDirs(out)).find((candidate) => basename(candidate) === run);
  if (dir) return openRunDir(dir);
  throw new InputError(
    `"${run}" is neither a run's folder nor the id of a run in ${out}. --out names the folder of runs.`,
  );
}

async function subfolders(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => !entry.isFile()).map((entry) => join(dir, entry.name));
}
