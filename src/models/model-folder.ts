import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError, messageOf, RunStoppedError } from "../errors.js";
import { writeAtomically } from "../files/write-atomically.js";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
// The hub answers 401, not 404, for a model that does not exist.
const ABSENT = [401, 403, 404];

export interface ModelFolder {
  /** As the user wrote it. */
  name: string;
  dir: string;
  /** The file's path, after downloading it if need be; undefined when the model has no such file. */
  find(file: string): Promise<string | undefined>;
  /** As `find`, for a file that the model must have. */
  need(file: string): Promise<string>;
}

/** Outside node_modules and the run's folder, so that a model is downloaded once a machine. */
export function modelCacheDir(): string {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ragtriage", "models");
}

/** `name` is a folder, or else a model on the Hugging Face hub, whose files are fetched when first needed. */
export function modelFolder(name: string, baseDir: string): ModelFolder {
  const given = resolve(baseDir, name);
  const onHub = !existsSync(given) && HUB_NAME.test(name);
  const dir = onHub ? join(modelCacheDir(), name) : given;

  async function find(file: string): Promise<string | undefined> {
    const path = join(dir, file);
    return existsSync(path) || (onHub && (await download(name, file, path))) ? path : undefined;
  }

  async function need(file: string): Promise<string> {
    const path = await find(file);
    if (path) return path;
    throw new InputError(
      `The model "${name}" has no ${file} ${onHub ? `on the hub, and there is no folder ${given}` : `in ${dir}`}. ` +
        "Give a public Hugging Face model as OWNER/NAME, or a folder that holds a model's files.",
    );
  }

  return { name, dir, find, need };
}

async function download(model: string, file: string, path: string): Promise<boolean> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  try {
    const response = await fetch(`${hub}/${model}/resolve/main/${file}`);
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      if (ABSENT.includes(response.status)) return false;
      throw new Error(`HTTP ${response.status}`);
    }
    mkdirSync(dirname(path), { recursive: true });
    const size = Number(response.headers.get("content-length"));
    await writeAtomically(path, withProgress(response.body, size, `${model}/${file}`));
    return true;
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    throw new RunStoppedError(
      `Could not download ${file} of ${model}: ${messageOf(cause)}. ` +
        "Try again, set HF_ENDPOINT to a mirror of the Hugging Face hub, or give a folder that holds the model.",
    );
  }
}

/** Whole lines, so that they read well in a log too: one for each tenth of a file, and none for a small one. */
async function* withProgress(body: AsyncIterable<Uint8Array>, size: number, label: string): AsyncIterable<Uint8Array> {
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  const step = Math.max(size / 10, 20e6);
  let received = 0;
  let nextLine = size > step ? 0 : step;
  for await (const chunk of body) {
    received += chunk.length;
    if (received >= nextLine) {
      process.stderr.write(`Downloading ${label}: ${megabytes(received)}${size ? ` of ${megabytes(size)}` : ""} MB\n`);
      nextLine += step;
    }
    yield chunk;
  }
}
