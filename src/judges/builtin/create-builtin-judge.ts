import { fingerprint } from "../../text/fingerprint.js";
import type { Judge } from "../judge.js";
import { judgeAnswer } from "./judge-answer.js";
import { judgeContexts } from "./judge-contexts.js";
import { judgeReference } from "./judge-reference.js";

import { WEIGHTS } from "./weights.js";

const NAME = "builtin";
/** Raise it with any change to the rules that could alter a verdict. */
const RULES_VERSION = 2;

/** A judge made of rules, for English and Chinese. It needs no key and no download. */
export function createBuiltinJudge(): Judge {
  return {
    name: NAME,
    fingerprint: fingerprint([NAME, RULES_VERSION, WEIGHTS]),
    note: {
      en: "builtin is a heuristic: it compares words, numbers, names and negation, and does not understand meaning.",
      zh: "builtin 是启发式评审：只比对词语、数字、名称和否定，并不理解语义。",
    },
    models: [],
    contexts: async (question) => ({ judge: NAME, ...judgeContexts(question) }),
    answer: async (question) => ({ judge: NAME, ...judgeAnswer(question) }),
    reference: async (question) => ({ judge: NAME, ...judgeReference(question) }),
  };
}
