import { supportedDespiteLabels } from "../../diagnosis/weigh-passages.js";
import { REASONS } from "../../metrics/applicability.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Localized } from "../../text/language.js";
import type { Tally } from "./tally.js";

/** Warns when labels and retrieved ids do not seem to be about the same things. */
export function labelWarningsTally(k: number): Tally<"warnings"> {
  const [labelled, retrieved] = [new Set<string>(), new Set<string>()];
  let idsMeet = false;
  let textsMeet = false;
  let stale = 0;
  let suspect = 0;
  let unmatchable = 0;

  function compareIds({ evidence: { ranking }, contexts = [] }: CaseResult): void {
    for (const { kind, label, rank, byText, missingFromCorpus } of ranking?.labels ?? []) {
      textsMeet ||= rank !== undefined && (kind === "quotation" || byText === true);
      if (kind !== "id" || missingFromCorpus) continue;
      labelled.add(label);
      idsMeet ||= (rank !== undefined && !byText) || retrieved.has(label);
    }
    for (const id of contexts.flatMap((passage) => [passage.id ?? [], passage.documentId ?? []].flat())) {
      retrieved.add(id);
      idsMeet ||= labelled.has(id);
    }
  }

  return {
    add(result) {
      if (!idsMeet) compareIds(result);
      if (result.evidence.ranking?.labels.some((label) => label.missingFromCorpus)) stale++;
      else if (supportedDespiteLabels(result.evidence, k)) suspect++;
      const isUnmatchable = Object.values(result.scores).some(
        (score) => score.status === "not_applicable" && score.reason === REASONS.noPassageIds,
      );
      if (isUnmatchable) unmatchable++;
    },
    finish() {
      const warnings: Localized[] = [];
      const [[label], [id]] = [labelled, retrieved];
      const idsDiffer = !idsMeet && label !== undefined && id !== undefined;
      if (idsDiffer && textsMeet) {
        warnings.push({
          en: `No retrieved id (such as "${id}") matches any labelled id (such as "${label}"), so the labels were matched by their text.`,
          zh: `检索返回的 id（如“${id}”）与标注的 id（如“${label}”）无一匹配，因此改按正文匹配标注。`,
        });
      } else if (idsDiffer) {
        warnings.push({
          en: `No retrieved id (such as "${id}") matches any labelled id (such as "${label}"). That is nearly always an id mismatch, and not a recall of 0. Have the retriever return the labelled ids, or label by document name, or by quotation in the column referenceContexts.`,
          zh: `检索返回的 id（如“${id}”）与标注的 id（如“${label}”）无一匹配。这几乎总是 id 体系不一致，而不是召回率为 0。请让检索器返回标注所用的 id，或改用文档名、原文引用（referenceContexts 列）来标注。`,
        });
      }
      if (suspect > 0) {
        warnings.push({
          en: `Cases that missed every label, though their passages support the reference: ${suspect}. The ranking metrics count them as misses, and are too low if those labels are stale. Labels by document name or quotation outlive re-chunking.`,
          zh: `有 ${suspect} 个用例未召回任何标注段落，但召回的段落支持参考答案。排序指标把它们计为未命中；如果这些标注已失效，指标就偏低。用文档名或原文引用来标注，重新分块后仍然有效。`,
        });
      }
      if (stale > 0) {
        warnings.push({
          en: `Cases with a label that the corpus does not hold: ${stale}. Those labels are left out of the ranking metrics. Labels by document name or quotation outlive re-chunking.`,
          zh: `有 ${stale} 个用例的标注在语料中不存在，这些标注不计入排序指标。用文档名或原文引用来标注，重新分块后仍然有效。`,
        });
      }
      if (unmatchable > 0) {
        warnings.push({
          en: `Cases whose passages cannot be matched to their labels: ${unmatchable}. Ids need passages with ids, or the corpus; quotations need passages with text.`,
          zh: `有 ${unmatchable} 个用例的段落无法与标注匹配：按 id 标注需要段落带 id 或提供语料，按引用标注需要段落带正文。`,
        });
      }
      return { warnings };
    },
  };
}
