import type { Replay } from "../../diagnosis/diagnosis.js";
import type { Localized } from "../../text/language.js";
import type { ReplaySummary } from "../summary.js";
import type { Tally } from "./tally.js";

/** The cases that were replayed under one condition. */
class Trial {
  replayed = 0;
  #net = 0;

  /** A case counts only when both answers were scored. Where no control could be run, none is assumed to pass. */
  add(replay: Replay | undefined, control: Replay | undefined): void {
    if (!replay || replay.outcome === "unscored" || control?.outcome === "unscored") return;
    this.replayed++;
    this.#net += Number(replay.outcome === "pass") - Number(control?.outcome === "pass");
  }

  get result(): { replayed: number; recovered: number } {
    return { replayed: this.replayed, recovered: Math.max(0, this.#net) };
  }
}

export function replayTally(): Tally<"replay"> {
  const [right, none, larger, outOfScope] = [new Trial(), new Trial(), new Trial(), new Trial()];
  let [failures, mendedByChance, uncontrolled] = [0, 0, 0];
  let k: number | undefined;
  return {
    add({ replays, answerable }) {
      if (!replays) return;
      const under = (condition: Replay["condition"]): Replay | undefined =>
        replays.find((one) => one.condition === condition);
      const control = under("control");
      failures++;
      if (!control) uncontrolled++;
      if (control?.outcome === "pass") mendedByChance++;
      right.add(under("right_passages"), control);
      larger.add(under("larger_k"), control);
      (answerable ? none : outOfScope).add(under("no_passages"), control);
      k ??= under("larger_k")?.k;
    },
    finish() {
      if (failures === 0) return {};
      const largerK = k === undefined ? undefined : { k, ...larger.result };
      const found = { failures, mendedByChance, rightPassages: right.result, noPassages: none.result, largerK };
      return { replay: { ...found, conclusions: conclude(found, outOfScope.result, uncontrolled) } };
    },
  };
}

function conclude(
  { failures, mendedByChance, rightPassages, noPassages, largerK }: Omit<ReplaySummary, "conclusions">,
  outOfScope: Trial["result"],
  uncontrolled: number,
): Localized[] {
  const untried = failures - outOfScope.replayed - rightPassages.replayed;
  const conclusions: (Localized | false | undefined)[] = [
    rightPassages.replayed > 0 && {
      en: `Mending retrieval would recover ${rightPassages.recovered} of ${failures} failures, net of the control.`,
      zh: `扣除对照后，修好检索可挽回 ${failures} 个失败中的 ${rightPassages.recovered} 个。`,
    },
    untried > 0 && {
      en: `For ${untried} of ${failures} failures the right passages could not be replayed: they are unknown, the corpus lacks them, or the replay errored.`,
      zh: `${failures} 个失败中有 ${untried} 个无法用正确段落重放：正确段落未知、不在语料中，或重放出错。`,
    },
    largerK && {
      en: `With k at ${largerK.k}, ${largerK.recovered} of ${largerK.replayed} replayed failures are recovered. Passing cases were not tried at that k.`,
      zh: `把 k 调到 ${largerK.k}，重放的 ${largerK.replayed} 个失败中可挽回 ${largerK.recovered} 个。已通过的用例未在该 k 下验证。`,
    },
    outOfScope.replayed > 0 && {
      en: `With no passages, ${outOfScope.recovered} of ${outOfScope.replayed} out-of-scope failures are recovered.`,
      zh: `不给任何段落时，${outOfScope.replayed} 个超纲失败中可挽回 ${outOfScope.recovered} 个。`,
    },
    noPassages.recovered > 0 && {
      en: `With no passages at all, the generator gets ${noPassages.recovered} of ${noPassages.replayed} right from memory.`,
      zh: `完全不给段落时，生成器凭记忆答对了 ${noPassages.replayed} 个中的 ${noPassages.recovered} 个。`,
    },
    mendedByChance > 0 && {
      en: `Merely generating again mends ${mendedByChance} of ${failures} failures.`,
      zh: `仅仅重新生成一次，${failures} 个失败中就有 ${mendedByChance} 个通过。`,
    },
    uncontrolled > 0 && {
      en: `${uncontrolled} of ${failures} failures had no control, since the system returned no passages, so these figures may include chance.`,
      zh: `${failures} 个失败中有 ${uncontrolled} 个因系统未返回段落而没有对照，以上数字可能含有偶然成分。`,
    },
  ];
  return conclusions.filter((conclusion) => typeof conclusion === "object");
}
