import { caseFingerprint } from "../../dataset/case-fingerprint.js";
import type { Corpus } from "../../dataset/corpus.js";
import type { Dataset } from "../../dataset/dataset.js";
import { CorpusLookup } from "../../retrieval/labels/corpus-lookup.js";
import type { CaseResult } from "../../run/case-result.js";
import { listRunDirs } from "../../run/store/find-runs.js";
import { openRunDir } from "../../run/store/open-run.js";
import type { StoredRun } from "../../run/stored-run.js";
import type { Language, Localized } from "../../text/language.js";
import type { LoadOptions, PipelineSource } from "../load-pipeline.js";
import { locateLabels } from "./locate-labels.js";
import { openNamedDataset } from "./open-named-dataset.js";

export interface AuditedCase {
  id: string;
  question: string;
  /** P for a pass and F for a failure, oldest first, over the runs that scored the case as it now stands. */
  outcomes: string;
}

export interface DatasetAudit {
  name: string;
  language: Language;
  cases: number;
  /** The runs that were read, oldest first. */
  runs: string[];
  alwaysPass: AuditedCase[];
  alwaysFail: AuditedCase[];
  flipping: AuditedCase[];
  doubtful: (AuditedCase & { doubts: Localized[] })[];
  thinCategories: { category: string; cases: number }[];
  /** Null when no corpus was given. */
  untouchedDocuments: string[] | null;
}

interface History extends AuditedCase {
  fingerprint: string;
  doubts: Localized[];
}

/** Fewer outcomes than this show no pattern. */
export const FEWEST_RUNS = 3;
/** Even when all ten pass, the 95% interval reaches down to 0.72. */
export const FEWEST_CASES = 10;
const DEFAULT_RUNS = 30;

/** Finds the cases that tell little or mislead, and the gaps in a dataset, from its pipeline's stored runs. */
export async function auditDataset(
  source: PipelineSource,
  options: LoadOptions & { last?: number } = {},
): Promise<DatasetAudit> {
  const { dataset, settings, corpus: loadCorpus } = await openNamedDataset(source, options);
  const name = settings.name ?? dataset.name;
  const histories = new Map<string, History>();
  const sizes = new Map<string, number>();
  let anyOutOfScope = false;
  for await (const item of dataset.cases()) {
    const { id, question } = structuredClone({ id: item.id, question: item.question });
    histories.set(id, { id, question, outcomes: "", fingerprint: caseFingerprint(item), doubts: [] });
    sizes.set(item.category, (sizes.get(item.category) ?? 0) + 1);
    anyOutOfScope ||= !item.answerable;
  }
  if (!anyOutOfScope && !sizes.has("oos")) sizes.set("oos", 0);

  const runs = await comparableRuns(settings.out, name, options.last ?? DEFAULT_RUNS);
  const used = new Set<string>();
  for (const run of runs) {
    for await (const result of run.results()) {
      const history = histories.get(result.id);
      if (history?.fingerprint !== result.fingerprint) continue;
      history.outcomes += { pass: "P", fail: "F", unscored: "" }[result.diagnosis.outcome];
      history.doubts = doubtsOf(result);
      for (const label of usedPassages(result)) used.add(label);
    }
  }

  const all = [...histories.values()];
  const brief = ({ id, question, outcomes }: History): AuditedCase => ({ id, question, outcomes });
  const matching = (pattern: RegExp): AuditedCase[] =>
    all.filter(({ outcomes }) => outcomes.length >= FEWEST_RUNS && pattern.test(outcomes)).map(brief);
  const corpus = await loadCorpus();
  return {
    name,
    language: settings.language ?? dataset.language,
    cases: dataset.size,
    runs: runs.map(({ manifest }) => manifest.runId),
    alwaysPass: matching(/^P+$/),
    alwaysFail: matching(/^F+$/),
    // One change is a regression or a fix. A change back is a flip.
    flipping: matching(/PF+P|FP+F/),
    doubtful: all
      .filter(({ doubts }) => doubts.length > 0)
      .map((history) => ({ ...brief(history), doubts: history.doubts })),
    thinCategories: [...sizes]
      .filter(([, cases]) => cases < FEWEST_CASES)
      .map(([category, cases]) => ({ category, cases })),
    untouchedDocuments: corpus ? await untouchedDocuments(corpus, dataset, used) : null,
  };
}

/** A pass means the same only under the same checks, so those of the newest run decide which others count. */
async function comparableRuns(out: string, pipeline: string, last: number): Promise<StoredRun[]> {
  const runs: StoredRun[] = [];
  for (const dir of (await listRunDirs(out, pipeline)).reverse()) {
    const run = await openRunDir(dir);
    const { finishedAt, fingerprints } = run.manifest;
    if (finishedAt && fingerprints.checks === (runs[0] ?? run).manifest.fingerprints.checks && runs.push(run) === last)
      break;
  }
  return runs.reverse();
}

function doubtsOf({ diagnosis: { doubts = [], stage, evidence } }: CaseResult): Localized[] {
  // Where the corpus is blamed, the label may be what is out of date.
  return stage === "corpus" && evidence ? [evidence, ...doubts] : doubts;
}

/** For a case with no labels: the passages that the judge found useful or, with no judge, the first one. */
function usedPassages({ contexts = [], evidence, answerable }: CaseResult): string[] {
  if (evidence.ranking || !answerable) return [];
  return contexts
    .filter((_, index) => (evidence.contexts ? evidence.contexts.passages[index]?.useful : index === 0))
    .flatMap(({ id, documentId, documentName }) => documentId ?? documentName ?? id ?? []);
}

async function untouchedDocuments(corpus: Corpus, dataset: Dataset, used: Set<string>): Promise<string[]> {
  const lookup = new CorpusLookup(corpus);
  const untouched = new Set(corpus.chunks.map(({ documentId }) => documentId));
  for (const label of used) for (const { documentId } of lookup.chunksOf(label)) untouched.delete(documentId);
  for await (const item of dataset.cases()) {
    for (const { chunks } of await locateLabels(item, lookup))
      for (const { documentId = "" } of chunks) untouched.delete(documentId);
  }
  return [...untouched];
}
