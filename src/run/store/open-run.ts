import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError, messageOf, parseInput } from "../../errors.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { FORMAT_VERSION, type Manifest } from "../manifest.js";
import type { StoredRun } from "../stored-run.js";
import { readResults, resultsPath } from "./read-results.js";

const MANIFEST = "run.json";

const manifestSchema = z.looseObject({
  formatVersion: z.literal(FORMAT_VERSION, "this release cannot read it; upgrade ragtriage"),
  runId: z.string(),
  pipeline: z.string(),
  startedAt: z.string(),
  metrics: z.array(z.looseObject({ name: z.string() })),
  fingerprints: z.looseObject({ dataset: z.string() }),
});

export function isRunDir(dir: string): boolean {
  return existsSync(join(dir, MANIFEST));
}

export async function openRunDir(dir: string): Promise<StoredRun> {
  const path = join(dir, MANIFEST);
  let manifest: unknown;
  try {
    manifest = JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}`);
  }
  parseInput(manifestSchema, manifest, path);
  return storedRun(dir, manifest as Manifest);
}

export function storedRun(dir: string, manifest: Manifest): StoredRun {
  return { dir: resolve(dir), manifest, results: () => readResults(resultsPath(dir)) };
}

export function saveManifest({ dir, manifest }: StoredRun): Promise<void> {
  return writeAtomically(join(dir, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}
