import { statSync } from "node:fs";
import { readText } from "../../files/read-text.js";
import { loadTransformers } from "../load-transformers.js";
import { modelFolder } from "../model-folder.js";
import type { LangChainEmbeddings } from "../model-spec.js";

/** A sentence-transformers model in ONNX form, as a LangChain embeddings object. */
export async function localEmbeddings(name: string, baseDir: string): Promise<LangChainEmbeddings & { model: string }> {
  const folder = modelFolder(name, baseDir);
  const { tokenizer, network } = await loadTransformers(folder, "AutoModel");
  const pooling = await folder.find("1_Pooling/config.json");
  // ONNX copies of BGE models come without the file that says so.
  const firstTokenOnly = pooling
    ? /"pooling_mode_cls_token":\s*true/.test(await readText(pooling))
    : /\bbge-/i.test(name);
  const takesPrefixes = /\be5-/i.test(name);

  // One text at a time: on a CPU, padding a batch costs more than batching saves.
  async function embed(text: string, prefix: string): Promise<number[]> {
    const inputs = tokenizer([takesPrefixes ? prefix + text : text], { padding: true, truncation: true });
    const { data, dims } = (await network(inputs)).last_hidden_state;
    const width = dims.at(-1) ?? 0;
    const sum = new Float64Array(width);
    (firstTokenOnly ? data.subarray(0, width) : data).forEach((value, index) => {
      sum[index % width] = (sum[index % width] ?? 0) + value;
    });
    const length = Math.hypot(...sum);
    return Array.from(sum, (value) => value / length);
  }

  const weights = statSync(await folder.need("onnx/model.onnx"));
  const embeddings = {
    model: `local:${name}`,
    // Part of the cache key, since a folder can be given another model.
    lc_kwargs: { size: weights.size, modified: weights.mtimeMs },
    embedQuery: (text: string) => embed(text, "query: "),
    async embedDocuments(texts: string[]) {
      const vectors: number[][] = [];
      for (const text of texts) vectors.push(await embed(text, "passage: "));
      return vectors;
    },
  };
  return embeddings;
}
