import type { Manifest } from "../../run/manifest.js";
import type { Localized } from "../../text/language.js";
import type { Tally } from "../tallies/tally.js";
import { describeCorrected, describeReliability, describeStanding } from "./calibration-wording.js";
import { type Forecast, isProbability, reliability } from "./reliability.js";
import { rubricWarnings } from "./rubric-warnings.js";
import { type CalibrationRecord, standingsFor } from "./standings.js";

/** The pipeline's earlier calibrations, or why they could not be read. */
export interface PastCalibrations {
  records: CalibrationRecord[];
  problem?: Localized;
}

const FEWEST_VOTED = 10;
const MOST_SPLIT = 0.2;

/** How far a run's judge and confidences can be trusted. */
export function calibrationTally(manifest: Manifest, past: PastCalibrations): Tally<"calibration"> {
  const forecasts: Forecast[] = [];
  const rubrics = rubricWarnings();
  const panel = { voted: 0, split: 0 };
  let outOfRange = 0;
  return {
    add(result) {
      rubrics.add(result);
      const { confidence, diagnosis, evidence } = result;
      if (isProbability(confidence)) {
        if (diagnosis.outcome !== "unscored") forecasts.push({ confidence, right: diagnosis.outcome === "pass" });
      } else if (confidence !== undefined) outOfRange++;
      const votes = [evidence.contexts, evidence.answer, evidence.reference].flatMap((one) => one?.disagreement ?? []);
      if (votes.length > 0) panel.voted++;
      if (votes.some((against) => against > 0)) panel.split++;
    },
    finish() {
      const system = outOfRange > 0 ? undefined : reliability(forecasts);
      const { standings, judge } = standingsFor(manifest, manifest.judge ? past.records : []);
      const worrying = standings.filter(({ stale, reading }) => stale || reading === "poor");
      const notes = [
        ...standings.filter((standing) => !worrying.includes(standing)).map(describeStanding),
        ...standings.flatMap(({ corrected, metric }) => (corrected ? describeCorrected(corrected, metric) : [])),
        ...describeReliability("system", system),
        ...describeReliability("judge", judge),
      ];
      const warnings = [
        ...worrying.map(describeStanding),
        ...(past.problem ? [past.problem] : []),
        ...rubrics.finish(),
        ...(panel.voted >= FEWEST_VOTED && panel.split > MOST_SPLIT * panel.voted ? [unstable(panel)] : []),
        ...(outOfRange > 0 ? [notProbabilities(outOfRange)] : []),
      ];
      return notes.length + warnings.length > 0 ? { calibration: { system, judge, standings, notes, warnings } } : {};
    },
  };
}

function unstable({ voted, split }: { voted: number; split: number }): Localized {
  return {
    en: `The verdicts are unstable: the panel's repeats or members differed on ${split} of ${voted} cases.`,
    zh: `评审结论不稳定：${voted} 个用例中有 ${split} 个在多次评审或不同评审之间不一致。`,
  };
}

function notProbabilities(cases: number): Localized {
  return {
    en: `The system's confidence is outside 0 to 1 (cases: ${cases}), so its calibration was not measured. Write 85% as 0.85.`,
    zh: `有 ${cases} 个用例的置信度不在 0 到 1 之间，因此没有计算校准误差。请把 85% 写成 0.85。`,
  };
}
