import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Call } from "../../models/call.js";
import { loadTransformers } from "../../models/load-transformers.js";
import type { ModelFolder } from "../../models/model-folder.js";
import { batchByLength } from "./batch-by-length.js";
import { classifierFiles, readConfig } from "./classifier-files.js";

/** Probabilities. What is left of 1 is neutral. */
export interface Entailment {
  entails: number;
  contradicts: number;
}

export interface EntailmentModel {
  name: string;
  fingerprint: string;
  infer(premise: string, claim: string, call: Call): Promise<Entailment>;
  close(): Promise<void>;
}

const MOST_TOKENS = 512;
/** The most that any tokenizer adds around and between two texts. */
const SPECIAL_TOKENS = 4;
const labelsSchema = z.object({ id2label: z.record(z.string(), z.string()) });

export async function loadEntailmentModel(folder: ModelFolder): Promise<EntailmentModel> {
  let labels = { entails: 0, contradicts: 0 };
  let fingerprint = "";
  const { tokenizer, network } = await loadTransformers(folder, "AutoModelForSequenceClassification", async () => {
    const config = await readConfig(folder);
    labels = labelPlaces(config, folder.name);
    const { dir, digest } = await classifierFiles(folder, config);
    fingerprint = `${digest}:${labels.entails}:${labels.contradicts}`;
    return dir;
  });
  const limit = Math.min(MOST_TOKENS, tokenizer.model_max_length) - SPECIAL_TOKENS;
  const lengthOf = (text: string): number => tokenizer.encode(text, { add_special_tokens: false }).length;

  const classify = batchByLength(
    async (pairs: { premise: string; claim: string; call: Call }[]): Promise<Entailment[]> => {
      const started = performance.now();
      const premises = pairs.map(({ premise }) => premise);
      const text_pair = pairs.map(({ claim }) => claim);
      const { logits } = await network(tokenizer(premises, { text_pair, padding: true, truncation: true }));
      for (const { call } of pairs) call.recordLatency((performance.now() - started) / pairs.length);
      const width = logits.data.length / pairs.length;
      return pairs.map((_, row) => {
        const odds = Array.from(logits.data.subarray(row * width, (row + 1) * width), Math.exp);
        const total = odds.reduce((sum, value) => sum + value, 0);
        if (!Number.isFinite(total)) throw new Error(`The model ${folder.name} gave scores that are not numbers.`);
        return { entails: (odds[labels.entails] ?? 0) / total, contradicts: (odds[labels.contradicts] ?? 0) / total };
      });
    },
  );

  return {
    name: folder.name,
    fingerprint,
    infer(premise, claim, call) {
      // The tokenizer would cut the end off the pair, and that is the claim: shorten the premise instead.
      const room = limit - lengthOf(claim);
      let kept = premise;
      while (kept && lengthOf(kept) > room) kept = kept.slice(0, Math.floor(kept.length * 0.9));
      return classify({ premise: kept, claim, call }, limit - room + lengthOf(kept), call.signal);
    },
    async close() {
      await network.dispose();
    },
  };
}

/** Models order their labels differently, and a guess would turn every verdict round. */
function labelPlaces(config: unknown, model: string): Entailment {
  const labels = Object.entries(labelsSchema.safeParse(config).data?.id2label ?? {});
  const placeOf = (name: RegExp): number => Number(labels.find(([, label]) => name.test(label))?.[0] ?? -1);
  const entails = placeOf(/^(?:entail|support|consistent|faithful)/i);
  if (entails < 0 || labels.length < 2)
    throw new InputError(
      `"${model}" is not an entailment model: its labels are ${labels.map(([, label]) => label).join(", ") || "not named"}. ` +
        'Choose an NLI model, whose config.json has "entailment" among the labels in id2label.',
    );
  return { entails, contradicts: placeOf(/^contradict/i) };
}
