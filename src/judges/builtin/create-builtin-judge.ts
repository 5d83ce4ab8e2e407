import type { Call } from "../../models/call.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Judge } from "../judge.js";
import { judgeAnswer } from "./judge-answer.js";
import { judgeContexts } from "./judge-contexts.js";
import { judgeReference } from "./judge-reference.js";

import { WEIGHTS } from "./weights.js";

const NAME = "builtin";
/** Raise it with any change to the rules that could alter a verdict. */
const RULES_VERSION = 6;

/** A judge made of rules, for English and Chinese. It needs no key and no download. */
export function createBuiltinJudge(): Judge {
  return {
    name: NAME,
    fingerprint: fingerprint([NAME, RULES_VERSION, WEIGHTS]),
    note: {
      en:
        "builtin is a heuristic: it compares words, numbers, names and negation, and does not understand meaning. " +
        "On public labelled sets its balanced accuracy is 0.77 for faithfulness and 0.95 for refusals, where chance is 0.5.",
      zh: "builtin 是启发式评审：只比对词语、数字、名称和否定，并不理解语义。在公开标注数据上，忠实度的平衡准确率为 0.77，拒答识别为 0.95（随机猜测为 0.5）。",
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
