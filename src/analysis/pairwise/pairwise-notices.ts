import type { Localized } from "../../text/language.js";
import type { Matches } from "./match-answers.js";
import type { Judgement, JudgeResult, PairwiseResult } from "./pairwise-result.js";

/** What was left out, and the reasons to doubt a judge. */
export function pairwiseNotices(
  { runs, judges }: Pick<PairwiseResult, "runs" | "judges">,
  { unshared, unanswered }: Matches,
  judgements: readonly Judgement[],
): Localized[] {
  const notices: Localized[] = [];
  if (unshared > 0) {
    notices.push({
      en: `Cases left out because they are not the same in every run: ${unshared}.`,
      zh: `有 ${unshared} 个用例并非在每次运行中都相同，未参与比较。`,
    });
  }
  for (const [place, count] of unanswered.entries()) {
    if (count === 0) continue;
    const run = runs[place]?.label;
    notices.push({
      en: `Cases left out because ${run} has no answer to them: ${count}. That may flatter it.`,
      zh: `${run} 有 ${count} 个用例没有回答，未参与比较，这可能使它显得更好。`,
    });
  }
  const causes = judgements.flatMap(({ verdict }) => (verdict.outcome === "error" ? verdict.cause : []));
  if (causes.length > 0) {
    notices.push({
      en: `${causes.length} of ${judgements.length} comparisons errored, and count for neither side. The first: ${causes[0]}`,
      zh: `${judgements.length} 次比较中有 ${causes.length} 次出错，不计入任何一方。第一个错误：${causes[0]}`,
    });
  }
  return [...notices, ...judges.flatMap((judge) => doubts(judge, runs))];
}

function doubts({ name, family, biases }: JudgeResult, runs: PairwiseResult["runs"]): Localized[] {
  const { firstPicked, paddedWon, ownFamily } = biases;
  const notices: Localized[] = [];
  if (firstPicked && (firstPicked.low > 0.5 || firstPicked.high < 0.5)) {
    const [en, zh] = firstPicked.mean > 0.5 ? ["first", "先"] : ["second", "后"];
    notices.push({
      en: `${name} favours the answer that it sees ${en}. That makes ties, and can hide a real difference.`,
      zh: `${name} 偏向${zh}看到的回答。这会造成平局，可能掩盖真实差距。`,
    });
  }
  if (paddedWon && paddedWon.low > 0.1) {
    notices.push({
      en: `${name} rewards length: it has preferred an answer said twice to the same answer said once.`,
      zh: `${name} 偏爱长回答：同一个回答重复一遍后，它会认为更好。`,
    });
  }
  if (ownFamily && ownFamily.low > 0) {
    notices.push({
      en: `${name} rates ${family} answers higher than another family's judge does. Either judge may be the biased one.`,
      zh: `${name} 对 ${family} 系列回答的评价高于其他系列的评审。有偏向的可能是其中任何一方。`,
    });
  }
  const kin = runs.filter((run) => family && run.family === family).length;
  if (!ownFamily && kin > 0 && kin < runs.length) {
    notices.push({
      en: `${name} is of the same family as a run's model. Add a --judge of another family to measure whether it favours it.`,
      zh: `${name} 与某次运行的模型同属一个系列。再用 --judge 加一个其他系列的评审，即可测出它是否偏袒。`,
    });
  }
  return notices;
}
