import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Dataset } from "../dataset/dataset.js";
import { withRubricPrompts } from "../judges/rubrics/prompts.js";
import { fingerprint } from "../text/fingerprint.js";
import type { Localized } from "../text/language.js";
import { describeSettings } from "./describe-settings.js";
import { FORMAT_VERSION, type Manifest } from "./manifest.js";
import { isRecorded } from "./open-parts.js";
import { describeStages } from "./plan-run.js";
import { runsRulesAlone } from "./rules-alone.js";
import type { Runner } from "./run-case.js";
import { type RunSettings, runSettingsSchema } from "./settings.js";
import { retrievalDepth } from "./stages/builtin-stages.js";

/** A run may be resumed with other values of these, since they change no result. Files count by their content. */
const NOT_IN_FINGERPRINT = [
  ...["name", "dataset", "corpus", "qrels", "trecRun", "columns", "encoding", "limit", "groupBy"],
  ...["concurrency", "systemConcurrency", "timeoutSeconds", "cache", "maxCost", "prices"],
  ...["judge", "judgeUrl"],
];

export async function makeManifest(settings: RunSettings, dataset: Dataset, runner: Runner): Promise<Manifest> {
  const { plan, parts } = runner;
  const judge = plan.metrics.some((metric) => metric.judged) ? parts.judge : undefined;
  const stored = storedSettings(settings);
  const startedAt = new Date().toISOString();
  return {
    formatVersion: FORMAT_VERSION,
    runId: newRunId(startedAt),
    pipeline: settings.name ?? dataset.name,
    startedAt,
    language: settings.language ?? dataset.language,
    k: settings.k,
    depth: isRecorded(parts) ? undefined : retrievalDepth({ k: settings.k, metrics: plan.metrics }),
    settings: stored,
    metrics: plan.metrics,
    stages: describeStages(plan),
    dataset: { name: dataset.name, cases: dataset.size, columns: dataset.columns },
    judge: judge ? { name: judge.name, note: judge.note } : null,
    fingerprints: {
      dataset: dataset.fingerprint,
      content: dataset.contentFingerprint,
      corpus: parts.corpus?.fingerprint,
      pipeline: fingerprint(settingsThatMatter(stored)),
      judge:
        judge &&
        (parts.embeddings ? fingerprint([judge.fingerprint, parts.embeddings.fingerprint]) : judge.fingerprint),
      prompts: withRubricPrompts(judge?.promptsFingerprint, settings.rubrics),
      checks: checksFingerprint(runner),
    },
    gitCommit: await gitCommit(settings.baseDir),
    versions: stored.versions as Manifest["versions"],
    endpoints: {},
    currency: settings.currency,
    groupBy: [...settings.groupBy],
    notices: [...dataset.notices, ...(parts.corpus?.notices ?? []), ...noticesOn(runner, settings, dataset)],
  };
}

export function settingsThatMatter(stored: Manifest["settings"]): Manifest["settings"] {
  return Object.fromEntries(Object.entries(stored).filter(([key]) => !NOT_IN_FINGERPRINT.includes(key)));
}

function storedSettings(settings: RunSettings): Manifest["settings"] {
  const own = Object.entries(settings).filter(([key]) => key in runSettingsSchema.shape);
  const isInline = (key: string, value: unknown): boolean =>
    ["dataset", "corpus"].includes(key) && Array.isArray(value);
  return describeSettings(
    Object.fromEntries(own.map(([key, value]) => [key, isInline(key, value) ? "inline" : value])),
  );
}

/** k is part of the system under test, and not of the checks: runs that differ in it are there to be compared. */
function checksFingerprint({ plan: { stages, checks, metrics } }: Runner): string {
  const answerStages = ["generate", "judge_answer", "judge_reference"].filter((stage) => stages.has(stage));
  const retrievalStage = stages.has("judge_answer")
    ? undefined
    : ["ranking", "judge_contexts"].find((stage) => stages.has(stage));
  const thresholds = stages.has("judge_answer") ? checks.thresholds : undefined;
  const rules = checks.rules.map((rule) => ({
    ...rule,
    definition: metrics.find(({ name }) => name === rule.metric)?.definition,
  }));
  return fingerprint({ answerStages, retrievalStage, thresholds, rules });
}

/** Sorts by time, as "20270102-162830-123-k3f9". */
export function newRunId(startedAt: string): string {
  const time = startedAt.replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  return `${time}-${Math.random().toString(36).slice(2, 6).padEnd(4, "0")}`;
}

async function gitCommit(cwd: string): Promise<string | undefined> {
  const found = await promisify(execFile)("git", ["rev-parse", "HEAD"], { cwd, timeout: 5000 }).catch(() => undefined);
  return found?.stdout.trim();
}

function noticesOn({ parts, replay }: Runner, settings: RunSettings, { counts }: Dataset): Localized[] {
  const notices: Localized[] = [];
  if (!parts.judge && !runsRulesAlone(settings)) {
    notices.push({
      en: "No judge is named, so only the metrics that need none were computed. --judge builtin needs no key, and --judge openai:MODEL uses a model.",
      zh: "未指定评审，因此只计算了不需要评审的指标。--judge builtin 无需密钥，--judge openai:MODEL 使用模型评审。",
    });
  }
  if (counts.withAnswer > 0 && !isRecorded(parts)) {
    notices.push({
      en: 'The recorded answers were left aside, since the pipeline names a system. If that column holds the right answers, map it to "reference" under "columns".',
      zh: "流水线指定了被测系统，因此忽略了文件中记录的回答。如果该列是标准答案，请在 columns 中把它映射为 reference。",
    });
  }
  if (settings.replay && !replay) {
    notices.push({
      en: 'Nothing was replayed, so no blame is proved. Replay needs a judged answer and a "generator" that takes passages; beside a "system", name one.',
      zh: "没有进行重放，因此归因未经验证。重放需要被评审的回答，以及一个可接收段落的 generator；使用 system 时请另行指定。",
    });
  }
  const family = (parts.system ?? parts.generator)?.family;
  if (family && parts.judge?.models.some((model) => model.family === family)) {
    notices.push({
      en: `The judge and the generator are both of the ${family} family. Models tend to favour their own family's answers.`,
      zh: `评审与生成器同属 ${family} 系列，模型往往偏向同系列的回答。`,
    });
  }
  return notices;
}
