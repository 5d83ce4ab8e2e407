import { importTransformers } from "../../models/load-transformers.js";
import { modelFolder } from "../../models/model-folder.js";
import { detectLanguage } from "../../text/language.js";
import { type EntailmentModel, loadEntailmentModel } from "./entailment-model.js";

// The multilingual model reads English too, but more slowly and less well.
const ENGLISH = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli";
const MULTILINGUAL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7";

/** One model for English and one for Chinese. Each is downloaded and loaded only once a claim needs it. */
export async function defaultModels(baseDir: string): Promise<EntailmentModel> {
  // A missing package should stop a run before its first case.
  await importTransformers();
  const loading = new Map<string, Promise<EntailmentModel>>();
  return {
    name: `${ENGLISH}, ${MULTILINGUAL}`,
    fingerprint: `${ENGLISH} ${MULTILINGUAL}`,
    async infer(premise, claim, call) {
      const name = /\p{sc=Han}/u.test(claim) || detectLanguage(premise) === "zh" ? MULTILINGUAL : ENGLISH;
      const model = loading.get(name) ?? loadEntailmentModel(modelFolder(name, baseDir));
      loading.set(name, model);
      return (await model).infer(premise, claim, call);
    },
    async close() {
      await Promise.allSettled([...loading.values()].map(async (model) => (await model).close()));
    },
  };
}
