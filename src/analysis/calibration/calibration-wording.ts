import { mcnemar } from "../../stats/mcnemar.js";
import type { Localized } from "../../text/language.js";
import type { Corrected, Reading, Staleness, Standing } from "./calibration.js";
import { FEWEST_SAMPLED, type JudgeAgreement } from "./judge-agreement.js";
import type { Reliability } from "./reliability.js";
import { FRESH_DAYS } from "./standings.js";

/** With fewer, kappa is too loose to rely on. */
export const FEWEST_LABELLED = 30;

export const READINGS: Record<Reading, Localized> = {
  good: { en: "good", zh: "良好" },
  acceptable: { en: "acceptable", zh: "可接受" },
  poor: { en: "poor", zh: "较差" },
  unknown: { en: "every label was the same", zh: "所有标注都相同" },
};

const CHANGES: Record<Staleness, Localized> = {
  judge: { en: "the judge has changed", zh: "评审已更换" },
  prompts: { en: "the judge's prompts have changed", zh: "评审的提示词已改动" },
  checks: { en: "what decides pass or fail has changed", zh: "判定通过与否的标准已改动" },
  age: { en: `it is over ${FRESH_DAYS} days old`, zh: `已超过 ${FRESH_DAYS} 天` },
};

/** Rounded down, so that 0.597 is not shown as 0.60 beside "poor". */
export function formatKappa(kappa: number | null): string {
  return kappa === null ? "n/a" : (Math.floor(kappa * 100 + 1e-9) / 100).toFixed(2);
}

export function describeStanding({ metric, judge, judgedAt, kappa, reading, cases, stale }: Standing): Localized {
  const [day, figure, { en, zh }] = [judgedAt.slice(0, 10), formatKappa(kappa), READINGS[reading]];
  const of = metric ? { en: ` on ${metric}`, zh: `（${metric}）` } : { en: "", zh: "" };
  if (stale) {
    return {
      en: `The calibration of ${judge}${of.en} from ${day} is stale: ${CHANGES[stale].en}. Run "ragtriage calibrate latest" again.`,
      zh: `${judge} 在 ${day} 的校准${of.zh}已过期：${CHANGES[stale].zh}。请重新运行“ragtriage calibrate latest”。`,
    };
  }
  const few = cases < FEWEST_LABELLED;
  return {
    en: `The judge's agreement with people${of.en}: kappa ${figure} (${en}), from ${few ? "only " : ""}${cases} labelled ${cases === 1 ? "case" : "cases"} of the run of ${day}.`,
    zh: `评审与人工的一致性${of.zh}：kappa ${figure}（${zh}），${few ? "仅" : ""}基于 ${day} 那次运行的 ${cases} 个用例。`,
  };
}

export function describeCorrected(corrected: Corrected, metric?: string): Localized {
  const [mean, low, high, judged] = [corrected.mean, corrected.low, corrected.high, corrected.judgeMean].map((value) =>
    value.toFixed(2),
  );
  return {
    en: `Corrected by ${corrected.cases} random cases, ${metric ? `the people's mean on ${metric} (1 is best)` : "the pass rate"} is ${mean} (95% interval ${low}–${high}), where the judge says ${judged}.`,
    zh: `用 ${corrected.cases} 个随机用例校正后，${metric ? `${metric} 的人工均值（1 为最好）` : "通过率"}为 ${mean}（95% 置信区间 ${low}–${high}），评审给出的是 ${judged}。`,
  };
}

export function describeReliability(whose: "system" | "judge", found: Reliability | undefined): Localized[] {
  if (!found) return [];
  const error = found.error.toFixed(2);
  return [
    {
      en: `Expected calibration error of the ${whose}'s confidence: ${error} (n=${found.cases}).`,
      zh: `${whose === "judge" ? "评审" : "系统"}置信度的期望校准误差：${error}（n=${found.cases}）。`,
    },
  ];
}

export function agreementWarnings({ cases, higher, lower, sample, corrected }: JudgeAgreement): Localized[] {
  const warnings: Localized[] = [];
  if (cases < FEWEST_LABELLED) {
    warnings.push({
      en: `With fewer than ${FEWEST_LABELLED} labelled cases (${cases}), kappa is too loose to rely on.`,
      zh: `已标注的用例少于 ${FEWEST_LABELLED} 个（${cases} 个），kappa 不可靠。`,
    });
  }
  if (!corrected) {
    warnings.push({
      en: `There is no corrected mean: it needs ${FEWEST_SAMPLED} randomly sampled cases, and has ${sample.cases}. Label the review queue from the top without skipping, or mark a random sample of your own as "sampled".`,
      zh: `没有校正后的均值：需要 ${FEWEST_SAMPLED} 个随机抽取的用例，现有 ${sample.cases} 个。请从头依次标注复核队列，或把自己的随机样本标为 sampled。`,
    });
  }
  if (mcnemar(higher, lower) < 0.025) {
    warnings.push({
      en: `The judge's scores look inflated: it put ${higher} labelled cases above people, and ${lower} below.`,
      zh: `评审的分数可能虚高：已标注的用例中 ${higher} 个高于人工，${lower} 个低于人工。`,
    });
  }
  if (mcnemar(lower, higher) < 0.025) {
    warnings.push({
      en: `The judge is harsher than people: it put ${lower} labelled cases below them, and ${higher} above.`,
      zh: `评审比人工更严：已标注的用例中 ${lower} 个低于人工，${higher} 个高于人工。`,
    });
  }
  return warnings;
}
