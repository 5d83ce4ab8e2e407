import { modelFolder } from "../../models/model-folder.js";
import type { ModelHub } from "../../models/model-hub.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Localized } from "../../text/language.js";
import { createBuiltinJudge } from "../builtin/create-builtin-judge.js";
import type { Judge } from "../judge.js";
import { defaultModels } from "./default-models.js";
import { type EntailmentModel, loadEntailmentModel } from "./entailment-model.js";
import { reviewAnswer } from "./review-answer.js";
import { reviewContexts } from "./review-contexts.js";
import { reviewReference } from "./review-reference.js";

/** Raise it with any change here that could alter a verdict. */
const VERSION = 1;

/** `name` is a model on the hub, or a folder. */
export async function loadLocalJudge(name: string | undefined, baseDir: string, models: ModelHub): Promise<Judge> {
  const model = await (name ? loadEntailmentModel(modelFolder(name, baseDir)) : defaultModels(baseDir));
  return createLocalJudge(name ? `local:${name}` : "local", {
    ...model,
    infer: (premise, claim, call) =>
      models.cached([model.fingerprint, premise, claim], call, () => model.infer(premise, claim, call)),
  });
}

/** The rules find the claims, the stance and the topic. The model then reviews what follows from what. */
export function createLocalJudge(judge: string, model: EntailmentModel): Judge {
  const rules = createBuiltinJudge();
  return {
    name: judge,
    fingerprint: fingerprint(["local", VERSION, model.fingerprint, rules.fingerprint]),
    note: noteOn(model.name),
    models: [],
    contexts: async (question, call) => ({
      ...(await reviewContexts(await rules.contexts(question, call), question, model, call)),
      judge,
    }),
    answer: async (question, call) => ({
      ...(await reviewAnswer(await rules.answer(question, call), question, model, call)),
      judge,
    }),
    reference: async (question, call) => ({
      ...(await reviewReference(await rules.reference(question, call), question, model, call)),
      judge,
    }),
    close: () => model.close(),
  };
}

function noteOn(model: string): Localized {
  return {
    en: `local checks claims with rules and a small entailment model (${model}). Refusals and relevance are judged by rules alone. With the default models, it agrees with people about as often as builtin does.`,
    zh: `local 用规则和小型蕴含模型（${model}）核对陈述；拒答与相关性只由规则判断。使用默认模型时，它与人工标注的一致程度和 builtin 相当。`,
  };
}
