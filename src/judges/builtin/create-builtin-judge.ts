import type { Call } from "../../models/call.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Judge } from "../judge.js";
import { judgeAnswer } from "./judge-answer.js";
import { judgeContexts } from "./judge-contexts.js";
import { judgeReference } from "./judge-reference.js";

import { WEIGHTS } from "./weights.js";

const NAME = "builtin";
/** Raise it with any change to the rules that could alter a verdict. */
const RULES_VERSION = 5;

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
    contexts: timed(judgeContexts),
    answer: timed(judgeAnswer),
    reference: timed(judgeReference),
  };
}

/** Records its own time, since a stage's clock also runs while other cases have the thread. */
function timed<Asked, Found>(
  find: (asked: Asked) => Found,
): (asked: Asked, call: Call) => Promise<Found & { judge: string }> {
  return async (asked, call) => {
    const started = performance.now();
    const found = find(asked);
    call.recordLatency(performance.now() - started);
    return { judge: NAME, ...found };
  };
}
