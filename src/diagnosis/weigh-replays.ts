import type { Localized } from "../text/language.js";
import { describeBlame } from "./diagnose.js";
import type { Diagnosis, Replay } from "./diagnosis.js";
import { sentences } from "./quote.js";

/** Adds what the replays prove to a failed case's diagnosis. They settle a cause that the data left open. */
export function weighReplays(diagnosis: Diagnosis, replays: readonly Replay[]): Diagnosis {
  const control = replays.find(({ condition }) => condition === "control");
  const right = replays.find(({ condition }) => condition === "right_passages");
  const adding = (proof: Localized): Localized => sentences(diagnosis.evidence, proof);
  if (control?.outcome === "pass") {
    const evidence = adding({
      en: "Generated again from the same passages, it passes, so the failure may be chance.",
      zh: "用相同段落重新生成即可通过，这次失败可能是偶然的。",
    });
    return { ...diagnosis, evidence };
  }
  if (!right || right.outcome === "unscored") return diagnosis;

  const mended = right.outcome === "pass";
  const evidence = adding(mended ? whenMended(diagnosis) : whenNotMended(diagnosis));
  if (diagnosis.cause !== "undetermined") return { ...diagnosis, evidence };
  const cause = mended ? "not_retrieved" : (right.cause ?? "undetermined");
  // With no passages to replay there was no control, and one that errored rules out no chance.
  return { ...diagnosis, ...describeBlame({ cause, evidence, inferred: control?.outcome !== "fail" }) };
}

function whenMended({ stage }: Diagnosis): Localized {
  if (stage === "corpus") return { en: "Given only the right passages, it passes.", zh: "只给正确段落时可以通过。" };
  return stage === "generation"
    ? {
        en: "Given only the right passages, it passes: the others mislead the generator, so better retrieval would mend it.",
        zh: "只给正确段落时可以通过：其余段落误导了生成器，改进检索即可修复。",
      }
    : {
        en: "Given the right passages, it passes: retrieval is to blame.",
        zh: "给出正确段落后即可通过：问题出在检索。",
      };
}

/** Where the corpus is at fault, even the right passages may be wrong, and no generator could pass. */
function whenNotMended({ stage }: Diagnosis): Localized {
  return stage !== "retrieval"
    ? { en: "Given only the right passages, it still fails.", zh: "只给正确段落时仍然失败。" }
    : {
        en: "Given the right passages, it still fails: the generator fails too.",
        zh: "给出正确段落后仍然失败：生成器同样有问题。",
      };
}
