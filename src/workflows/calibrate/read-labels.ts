import { parse } from "node:path";
import type { Label, LabelValue } from "../../analysis/calibration/label.js";
import {
  isNothing,
  readFlagCell,
  readIdCell,
  readNumberCell,
  readTextCell,
  shown,
} from "../../dataset/cells/plain-cells.js";
import { plainName } from "../../dataset/columns/column-names.js";
import { InputError, messageOf } from "../../errors.js";
import { readRows } from "../../files/read-rows.js";
import type { Row } from "../../files/row.js";
import { fingerprint } from "../../text/fingerprint.js";

export interface LabelRow extends Label {
  where: string;
  /** From a golden set. A sheet's question may have been edited, so it is not read. */
  question?: string;
  /** The file says that the case was drawn at random, and none so marked was left without a label. */
  sampled: boolean;
}

const NAMES = {
  id: "id caseid itemid 编号 用例编号 用例id",
  rater: "rater annotator reviewer labeler labeller 标注者 标注人 标注员 评分人 评审人",
  label: "label rating 标注 标签 人工标注 标注结果 评分",
  sampled: "sampled 随机抽样 抽样",
  answerFingerprint: "answerfingerprint",
  key: "reviewkey",
  question: "question",
};
type Field = keyof typeof NAMES;
const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) => names.split(" ").map((name) => [name, field as Field])),
);

/** The labelled rows of a file. What a label means depends on its use, so it is still text. */
export async function readLabels(path: string, encoding?: string): Promise<LabelRow[]> {
  const isKnownColumn = (name: string): boolean => FIELDS.has(plainName(name));
  const isWantedSheet = (columns: string[]): boolean => columns.some((name) => FIELDS.get(plainName(name)) === "label");
  const rows: LabelRow[] = [];
  let sampleIsWhole = true;
  for await (const row of readRows(path, { encoding, isKnownColumn, isWantedSheet })) {
    const cell = cellReader(row);
    const label = cell("label", readWord);
    const key = cell("key", readKey);
    // In a sheet of the queue, the sample depends on how far the person got, so it is worked out again.
    const sampled = !key && (cell("sampled", readFlagCell) ?? false);
    if (label === undefined) {
      sampleIsWhole &&= !sampled;
      continue;
    }
    const id = cell("id", key ? readTextCell : readIdCell) ?? key?.draw;
    if (id === undefined)
      throw new InputError(`${row.where}: a label with no "id". Labels are rows of id, rater and label.`);
    const identity = key ?? { draw: fingerprint(id), answerFingerprint: cell("answerFingerprint", readFingerprint) };
    const question = row.tabular || !identity.answerFingerprint ? undefined : cell("question", String);
    rows.push({
      id,
      ...identity,
      question,
      rater: cell("rater", readWord) ?? "",
      label,
      sampled,
      where: row.where,
    });
  }
  if (rows.length === 0) throw new InputError(`${path} holds no labels. Labels are rows of id, rater and label.`);
  const rater = onlyRater(rows, path);
  return rows.map((row) => ({ ...row, rater: row.rater || rater, sampled: row.sampled && sampleIsWhole }));
}

function cellReader({
  cells,
  where,
}: Row): <Value>(field: Field, read: (value: unknown) => Value) => Value | undefined {
  const given = Object.entries(cells).map(([name, value]) => ({ field: FIELDS.get(plainName(name)), name, value }));
  return (field, read) => {
    const [found, second] = given.filter((one) => one.field === field && !isNothing(one.value));
    if (found && second)
      throw new InputError(`${where}: "${found.name}" and "${second.name}" both give the ${field}. Keep one.`);
    try {
      return found && read(found.value);
    } catch (error) {
      throw new InputError(`${where}, ${found?.name}: ${messageOf(error)}.`);
    }
  };
}

/** "Pass." and "ｐａｓｓ" are one label, as "Al" and "AL" are one rater. */
function readWord(value: unknown): string {
  return readTextCell(value)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=.)[.。]$/, "");
}

function readKey(value: unknown): { draw: string; answerFingerprint: string } {
  const [, draw, answerFingerprint] = /^k([\da-f]{16})-([\da-f]{16})$/i.exec(readTextCell(value).toLowerCase()) ?? [];
  if (!draw || !answerFingerprint) throw new Error(`${shown(value)} is not a key as it was exported`);
  return { draw, answerFingerprint };
}

function readFingerprint(value: unknown): string {
  const text = readTextCell(value).toLowerCase();
  if (!/^[\da-f]{16}$/.test(text)) throw new Error(`expected 16 hexadecimal digits, and found ${shown(value)}`);
  return text;
}

/** People write their name once, or not at all, in which case the file's name stands for it. */
function onlyRater(rows: LabelRow[], path: string): string {
  const [name = readWord(parse(path).name), other] = new Set(rows.flatMap(({ rater }) => rater || []));
  const unnamed = rows.find(({ rater }) => !rater);
  if (unnamed && other) throw new InputError(`${unnamed.where}: the file has several raters, and this row names none.`);
  return name;
}

const PASS = /^(pass(ed)?|correct|通过|合格|正确)$/;
const FAIL = /^(fail(ed)?|incorrect|wrong|不通过|未通过|不合格|错误|不正确|不对|失败)$/;

export function asVerdict(label: LabelValue): "pass" | "fail" | undefined {
  const text = String(label);
  const passed = PASS.test(text) || (FAIL.test(text) ? false : attempt(readFlagCell, text));
  return passed === undefined ? undefined : passed ? "pass" : "fail";
}

export function asNumber(label: LabelValue): number | undefined {
  return attempt(readNumberCell, label);
}

function attempt<Value>(read: (value: unknown) => Value, label: LabelValue): Value | undefined {
  try {
    return read(label);
  } catch {
    return undefined;
  }
}
