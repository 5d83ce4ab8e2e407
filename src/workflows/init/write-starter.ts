import { existsSync, lstatSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join, relative, resolve } from "node:path";
import { InputError, messageOf } from "../../errors.js";
import type { Language } from "../../text/language.js";
import { githubWorkflow } from "./github-workflow.js";
import { STARTERS, type StarterKind } from "./starters.js";

export interface StarterOptions {
  dir: string;
  language: Language;
  githubActions?: boolean;
}

/** Copies an example into `dir`, and returns the paths written, the pipeline's first. Writes nothing if any exists. */
export async function writeStarter(
  kind: StarterKind,
  { dir, language, githubActions }: StarterOptions,
): Promise<string[]> {
  const [example, ...others] = STARTERS[kind].files;
  const pipeline = join(dir, `pipeline${extname(example)}`);
  const contents = new Map([[pipeline, await readExample(example, language)]]);
  for (const name of others) contents.set(join(dir, name), await readExample(name, language));
  if (githubActions) {
    const root = repositoryRoot(resolve(dir)) ?? ".";
    contents.set(
      relative(".", join(root, ".github/workflows/ragtriage.yml")),
      githubWorkflow(relative(root, pipeline)),
    );
  }
  try {
    const taken = [...contents.keys()].filter((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken.length > 0) {
      throw new InputError(
        `Nothing was written, since these exist: ${taken.join(", ")}. Choose another folder with --dir.`,
      );
    }
    for (const [path, content] of contents) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content, { flag: "wx" });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot write to ${dir}: ${messageOf(error)}`);
  }
  return [...contents.keys()];
}

function readExample(name: string, language: Language): Promise<string> {
  const examples = join(dirname(createRequire(import.meta.url).resolve("ragtriage/package.json")), "pipelines/connect");
  const translated = join(examples, language, name);
  return readFile(existsSync(translated) ? translated : join(examples, name), "utf8");
}

function repositoryRoot(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return dir;
  return dirname(dir) === dir ? undefined : repositoryRoot(dirname(dir));
}
