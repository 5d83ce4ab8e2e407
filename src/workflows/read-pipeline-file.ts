import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { extname, resolve } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { readText } from "../files/read-text.js";
import { isRecord } from "../files/row.js";

const CODE = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const YAML = [".yaml", ".yml"];
/** A dataset can be JSON or YAML too. Only a pipeline has one of these at its top level. */
const TELLING_KEYS = ["dataset", "corpus", "qrels", "trecRun", "retriever", "generator", "system", "judge", "variants"];
const LARGEST_PIPELINE_BYTES = 2e6;

/** The settings in a pipeline file, not yet checked. Undefined when the file is a dataset. */
export async function readPipelineFile(path: string, encoding?: string): Promise<Record<string, unknown> | undefined> {
  const { size } = await stat(path).catch(() => {
    throw new InputError(`${path}: there is no such file.`);
  });
  const ending = extname(path).toLowerCase();
  if (CODE.includes(ending)) return importPipeline(path);
  if (size > LARGEST_PIPELINE_BYTES || (ending !== ".json" && !YAML.includes(ending))) return undefined;
  // --encoding is the data's. A pipeline is UTF-8, so a file that is not can only be a dataset.
  const text = await readText(path).catch((error: unknown) => {
    if (encoding === undefined) throw error;
    return "";
  });
  const content = ending === ".json" ? parseOneJson(text) : await parseYaml(text, path);
  return isRecord(content) && TELLING_KEYS.some((key) => key in content) ? content : undefined;
}

async function importPipeline(path: string): Promise<Record<string, unknown>> {
  const { createJiti } = await import("jiti");
  // The pipeline gets this copy of ragtriage, even where none is installed beside it.
  const alias = { ragtriage: createRequire(import.meta.url).resolve("ragtriage") };
  const jiti = createJiti(import.meta.url, { alias, interopDefault: false, moduleCache: false });
  let exported: unknown;
  try {
    exported = await jiti.import(resolve(path), { default: true });
  } catch (error) {
    throw new InputError(`${path} could not be loaded: ${messageOf(error).split("\nRequire stack")[0]}`, {
      cause: error,
    });
  }
  if (isRecord(exported) && Object.keys(exported).length > 0) return exported;
  throw new InputError(`${path}: expected "export default definePipeline({ ... })".`);
}

function parseOneJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // It may be JSON Lines. If not, the dataset reader names the faulty line.
    return undefined;
  }
}

async function parseYaml(text: string, path: string): Promise<unknown> {
  const { parse } = await import("yaml");
  try {
    return parse(text, { merge: true, logLevel: "error" });
  } catch (error) {
    // The rest of the message quotes the file, which may hold a key.
    throw new InputError(`${path}: not valid YAML. ${messageOf(error).split(":\n")[0]}.`);
  }
}
