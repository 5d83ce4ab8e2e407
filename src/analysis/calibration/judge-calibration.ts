import type { Language, Localized } from "../../text/language.js";
import type { Standing } from "./calibration.js";
import type { JudgeAgreement } from "./judge-agreement.js";
import type { RaterAgreement } from "./rater-agreement.js";

/** A run's judge against people, and those people among themselves. */
export interface JudgeCalibration extends JudgeAgreement, RaterAgreement {
  dir: string;
  language: Language;
  /** What this and later runs report. */
  standing: Standing;
  golden: { path: string; labels: number };
  warnings: Localized[];
}
