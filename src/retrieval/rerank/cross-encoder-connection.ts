import type { Connection } from "../../connectors/connection.js";
import { InputError } from "../../errors.js";
import { loadTransformers } from "../../models/load-transformers.js";
import { modelFolder } from "../../models/model-folder.js";
import { searchableText } from "../corpus-search.js";

/** A reranking model in ONNX form, run in this process. Its score is the sigmoid of its one logit. */
export async function crossEncoderConnection(model: string, baseDir: string): Promise<Connection> {
  const folder = modelFolder(model, baseDir);
  const { tokenizer, network } = await loadTransformers(folder, "AutoModelForSequenceClassification");
  return {
    name: `local:${model}`,
    obeysK: false,
    // One question already uses every core.
    concurrency: 1,
    async send({ question, contexts = [] }, { signal }) {
      const scores: { index: number; score: number }[] = [];
      for (const [index, passage] of contexts.entries()) {
        signal.throwIfAborted();
        const pair = tokenizer([question], { text_pair: [searchableText(passage)], padding: true, truncation: true });
        const [logit, ...others] = (await network(pair)).logits.data;
        if (logit === undefined || others.length > 0) {
          throw new InputError(
            `The model "${model}" is no reranker: it gives ${others.length + 1} scores for a passage.`,
          );
        }
        scores.push({ index, score: 1 / (1 + Math.exp(-logit)) });
      }
      return scores;
    },
    close: async () => void (await network.dispose()),
  };
}
