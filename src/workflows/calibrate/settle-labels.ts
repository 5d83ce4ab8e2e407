import type { LabelValue, Scale } from "../../analysis/calibration/label.js";
import { shown } from "../../dataset/cells/plain-cells.js";
import { InputError } from "../../errors.js";
import { groupBy } from "../../stats/agreement/totals.js";
import { asNumber, asVerdict, type LabelRow } from "./read-labels.js";

/** With no run to compare with, labels are all numbers, all ways of writing pass or fail, or else any words. */
export function withAnyLabels(rows: LabelRow[]): LabelRow[] {
  const read = [asNumber, asVerdict].find((as) => rows.every(({ label }) => as(label) !== undefined));
  if (read) return rows.map((row) => ({ ...row, label: read(row.label) ?? row.label }));
  const number = rows.find(({ label }) => asNumber(label) !== undefined);
  const word = rows.find(({ label }) => asNumber(label) === undefined);
  if (!number || !word) {
    // Beside a third label such as "unsure", 通过 is still pass. A lone letter may be a grade.
    return rows.map((row) =>
      /^[a-z]$/.test(String(row.label)) ? row : { ...row, label: asVerdict(row.label) ?? row.label },
    );
  }
  throw new InputError(
    `${word.where} has the label ${shown(word.label)}, and ${number.where} has ${number.label}. Use numbers or words throughout.`,
  );
}

/** Against a judge, a label is pass or fail, or a whole number on the scale. */
export function onScale(label: LabelValue, scale: Scale | undefined, where: string): LabelValue {
  if (!scale) {
    const verdict = asVerdict(label);
    if (verdict) return verdict;
    throw new InputError(
      `${where}: expected pass or fail (通过, 不通过, yes, no, 1, 0), and found ${shown(label)}. For levels, add --metric NAME --scale 1-5.`,
    );
  }
  const level = asNumber(label);
  if (level !== undefined && Number.isInteger(level) && level >= scale[0] && level <= scale[1]) return level;
  throw new InputError(`${where}: expected a whole number from ${scale[0]} to ${scale[1]}, and found ${shown(label)}.`);
}

/** The labels of each answer, one a rater. A row without a fingerprint is of the answer that others of its id name. */
export function byAnswer(rows: LabelRow[]): LabelRow[][] {
  const answers = [...groupBy(rows, ({ draw }) => draw).values()].flatMap((own) => {
    const named = new Set(own.flatMap(({ answerFingerprint }) => answerFingerprint ?? []));
    return named.size <= 1 ? [own] : [...groupBy(own, ({ answerFingerprint }) => answerFingerprint).values()];
  });
  return answers.map((labels) =>
    [...groupBy(labels, ({ rater }) => rater).values()].map((repeats) =>
      repeats.reduce((first, row) => {
        if (row.label === first.label) return row.sampled ? row : first;
        throw new InputError(
          `${row.where}: ${row.rater} labelled ${row.id} ${shown(row.label)}, and ${shown(first.label)} at ${first.where}. Keep one, or name each "rater".`,
        );
      }),
    ),
  );
}
