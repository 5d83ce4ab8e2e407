import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../../errors.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { type ModelFolder, modelCacheDir } from "../../models/model-folder.js";
import { fingerprint } from "../../text/fingerprint.js";
import { debertaConfigSchema, debertaGraph } from "./deberta/deberta-graph.js";
import { readSafetensors } from "./deberta/read-safetensors.js";

/** Raise it with any change to the graph, so that older conversions are not used. */
const GRAPH_VERSION = 1;

export async function readConfig(model: ModelFolder): Promise<unknown> {
  const path = await model.need("config.json");
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    throw new InputError(`${path} is not a model's settings: ${messageOf(error)}`);
  }
}

/**
 * The folder that holds the model as ONNX, and a digest of its weights. The best small entailment models are
 * DeBERTa-v3, and many of those, like any that a user has fine-tuned, come without ONNX: they are converted here, once.
 */
export async function classifierFiles(model: ModelFolder, config: unknown): Promise<{ dir: string; digest: string }> {
  const deberta = debertaConfigSchema.safeParse(config).data;
  const weights = deberta && (await model.find("model.safetensors"));
  if (!weights) return { dir: model.dir, digest: await digestOf(await model.need("onnx/model.onnx")) };

  const digest = await digestOf(weights);
  const dir = join(modelCacheDir(), ".converted", fingerprint([GRAPH_VERSION, digest, config]));
  const onnx = join(dir, "onnx", "model.onnx");
  if (!existsSync(onnx)) {
    process.stderr.write(`Converting ${model.name} to ONNX, once\n`);
    const graph = debertaGraph(deberta, await readSafetensors(weights));
    await mkdir(join(dir, "onnx"), { recursive: true });
    await writeAtomically(join(dir, "config.json"), JSON.stringify(config));
    await writeAtomically(onnx, graph.serialize());
  }
  return { dir, digest };
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex");
}
