import type { Comparison, DatasetChanges } from "../../analysis/compare/comparison.js";
import type { Language } from "../../text/language.js";
import { counted, formatCount, type Translate, translator } from "../wording/translator.js";
import { describeSetupChange } from "./describe-setup-change.js";

const MOST_NAMED = 5;

/** What a comparison found, in sentences. They name cases by id, and quote none. */
export function describeComparison(comparison: Comparison, language: Language): string[] {
  const t = translator(language);
  const { baselineId, paired, setup } = comparison;
  const changes = setup.filter(({ what }) => what !== "dataset").map((change) => describeSetupChange(change, t));
  return [
    t(
      `Compared with ${baselineId}, on ${counted(paired, "paired case")}.`,
      `与 ${baselineId} 对比，配对用例 ${formatCount(paired)} 个。`,
    ),
    ...describeDataset(comparison.dataset, t),
    ...(changes.length > 0 ? [t(`Changed: ${changes.join("; ")}.`, `变更：${changes.join("；")}。`)] : []),
    ...describeUnshared(comparison, t),
    ...(comparison.passRate.length > 0 ? describeMoves(comparison, t) : []),
    ...describeAnchor(comparison, t),
  ];
}

function describeDataset({ added, removed, edited }: DatasetChanges, t: Translate): string[] {
  const edits = edited.map(({ id, fields }) => (fields?.length ? `${id}: ${fields.join(" + ")}` : id));
  const kinds = [
    [added, t("added", "新增")],
    [removed, t("removed", "删除")],
    [edits, t("edited", "修改")],
  ] as const;
  const parts = kinds
    .filter(([ids]) => ids.length > 0)
    .map(([ids, verb]) =>
      t(`${formatCount(ids.length)} ${verb} (${some(ids, t)})`, `${verb} ${ids.length} 个（${some(ids, t)}）`),
    );
  if (parts.length === 0) return [];
  return [
    t(
      `The dataset changed, and these cases are not paired: ${parts.join(", ")}.`,
      `数据集有变动，以下用例不参与配对：${parts.join("，")}。`,
    ),
  ];
}

function describeUnshared({ unshared }: Comparison, t: Translate): string[] {
  if (!unshared) return [];
  const names = some(unshared, t);
  return [
    t(
      `Only one of the runs has these, so they were not compared: ${names}.`,
      `以下指标只有一次运行具备，因此未对比：${names}。`,
    ),
  ];
}

function describeAnchor({ anchor }: Comparison, t: Translate): string[] {
  if (!anchor) return [];
  return [
    t(
      `The pass rate was also tested against the anchor ${anchor.runId}, and its p is corrected for both tests.`,
      `通过率还与锚点 ${anchor.runId} 做了对比，其 p 值已按两组检验一并校正。`,
    ),
  ];
}

function describeMoves(comparison: Comparison, t: Translate): string[] {
  const { broken, mended, causeMoves, detectableDrop } = comparison;
  const name = (result: string): string => (result === "pass" ? t("pass", "通过") : result);
  const moves = some(
    causeMoves.map(({ from, to, cases }) => `${name(from)} → ${name(to)} ${formatCount(cases)}`),
    t,
  );
  const points = detectableDrop === null ? "" : Number((detectableDrop * 100).toPrecision(2));
  return [
    t(
      `${counted(broken.length, "case")} broke, and ${formatCount(mended.length)} ${mended.length === 1 ? "was" : "were"} mended.`,
      `${formatCount(broken.length)} 个用例由通过变为失败，${formatCount(mended.length)} 个由失败变为通过。`,
    ),
    ...(moves ? [t(`How causes moved: ${moves}.`, `原因变化：${moves}。`)] : []),
    ...describeSpread(comparison, t),
    detectableDrop === null
      ? t("These are too few passing cases for any drop to be detected.", "通过的用例太少，任何幅度的下降都无法检出。")
      : t(
          `These cases can detect an overall drop of ${points} points or more, four times in five.`,
          `以当前用例数，整体通过率下降 ${points} 个百分点及以上时，有八成把握检出。`,
        ),
  ];
}

function describeSpread({ broken, clusters, repeat }: Comparison, t: Translate): string[] {
  if (broken.length < 2) return [];
  const places = some(
    clusters.map(({ field, value, broken, of }) =>
      t(
        `${field} "${value}" (${broken} of ${of} that passed)`,
        `${field === "tag" ? "标签" : "类别"}“${value}”（原本通过的 ${of} 个中有 ${broken} 个）`,
      ),
    ),
    t,
  );
  const spread = places
    ? t(`The broken cases cluster in ${places}.`, `变差的用例集中在${places}。`)
    : t(
        "The broken cases are scattered: no category or tag stands out.",
        "变差的用例较为分散，没有集中在某个类别或标签。",
      );
  if (!repeat) return [spread];
  return [
    spread,
    t(
      `Run once more, ${repeat.stillBroken} failed again, and ${repeat.stillMended} of the mended passed again.`,
      `重跑一次后，其中 ${repeat.stillBroken} 个仍然失败；变好的用例中 ${repeat.stillMended} 个仍然通过。`,
    ),
  ];
}

function some(items: readonly string[], t: Translate): string {
  const more = formatCount(items.length - MOST_NAMED);
  const rest = items.length > MOST_NAMED ? t(` and ${more} more`, `，另有 ${more} 项`) : "";
  return items.slice(0, MOST_NAMED).join(t(", ", "、")) + rest;
}
