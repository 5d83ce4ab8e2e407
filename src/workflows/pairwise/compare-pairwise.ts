import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { z } from "zod";
import { outageFinding } from "../../analysis/gate/outage-finding.js";
import { describeRuns } from "../../analysis/pairwise/describe-runs.js";
import { type Match, matchAnswers } from "../../analysis/pairwise/match-answers.js";
import { pairwiseNotices } from "../../analysis/pairwise/pairwise-notices.js";
import type { Judgement, JudgeResult, PairwiseResult } from "../../analysis/pairwise/pairwise-result.js";
import { summariseJudges } from "../../analysis/pairwise/summarise-judges.js";
import { InputError, parseInput } from "../../errors.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { pairPrompt } from "../../judges/pairwise/prompts.js";
import { asJudgeSpec } from "../../models/as-judge-spec.js";
import { addUsage, NO_USAGE, plainCall, type Usage } from "../../models/call.js";
import type { ChatClient } from "../../models/clients.js";
import { createModelHub, type ModelHub } from "../../models/model-hub.js";
import { modelSettingsSchema } from "../../models/model-settings.js";
import { type ChatModelSpec, chatModelSpecSchema } from "../../models/model-spec.js";
import { newRunId } from "../../run/make-manifest.js";
import { cacheDirOf, DEFAULT_OUT, openRun } from "../../run/store/find-runs.js";
import { fingerprint } from "../../text/fingerprint.js";
import { judgeMatches } from "./judge-matches.js";

const NEEDS_A_MODEL = "a pairwise comparison needs a chat model. Pass --judge openai:MODEL";

const settingsSchema = z.strictObject({
  out: z.string().default(DEFAULT_OUT),
  judges: z.array(chatModelSpecSchema, NEEDS_A_MODEL).min(1, NEEDS_A_MODEL),
  judgeUrl: z.string().optional(),
  criterion: z.string().trim().min(1).optional(),
  limit: z.int().positive().optional(),
  ...modelSettingsSchema.shape,
});

export type PairwiseOptions = z.input<typeof settingsSchema> & {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
};

/** Has each judge compare the runs' answers, two at a time and in both orders, and stores what it found. */
export async function comparePairwise(
  names: readonly string[],
  { signal, onProgress, ...given }: PairwiseOptions,
): Promise<PairwiseResult> {
  const settings = parseInput(settingsSchema, given, "pairwise");
  const { out, criterion } = settings;
  const stored = await Promise.all(names.map((name) => openRun(name, { out })));
  const runs = describeRuns(stored);
  const matched = await matchAnswers(stored);
  const matches = sample(matched.matches, settings.limit);
  if (matches.length === 0) {
    throw new InputError(
      "No case has an answer in every run. A pairwise comparison needs runs that answered the same dataset.",
    );
  }

  let usage: Usage = NO_USAGE;
  const recordUsage = (more: Usage): void => {
    usage = addUsage(usage, more);
  };
  const models = createModelHub({ ...settings, cacheDir: cacheDirOf(out) });
  try {
    const chats = await openJudges(settings.judges, settings.judgeUrl, models);
    const call = { ...plainCall(signal), recordUsage };
    const judgements = await judgeMatches(matches, { ...settings, judges: chats, call, onProgress });
    const judges = summariseJudges(chats, runs, judgements);
    const result: PairwiseResult = {
      formatVersion: 1,
      dir: resolve(out, "pairwise", newRunId(new Date().toISOString())),
      status: judges.some(erredTooOften) ? "inconclusive" : "done",
      language: stored[0]?.manifest.language ?? "en",
      criterion,
      promptsFingerprint: fingerprint([pairPrompt("en", criterion), pairPrompt("zh", criterion)]),
      runs,
      cases: matches.length,
      judges,
      usage,
      notices: pairwiseNotices({ runs, judges }, matched, judgements.pairs),
    };
    await store(result, judgements.pairs);
    return result;
  } finally {
    await models.close();
  }
}

/** By a hash of the id: the first cases by id often share a category. */
function sample(matches: Match[], limit: number | undefined): Match[] {
  if (limit === undefined) return matches;
  const keyed = matches.map((match) => ({ match, key: fingerprint(match.id) }));
  return keyed
    .sort((x, y) => (x.key < y.key ? -1 : 1))
    .slice(0, limit)
    .map(({ match }) => match);
}

async function openJudges(specs: ChatModelSpec[], url: string | undefined, models: ModelHub): Promise<ChatClient[]> {
  const withoutChat = specs.find((spec) => typeof spec === "string" && /^(?:builtin$|local(?::|$))/.test(spec));
  if (withoutChat) throw new InputError(`${withoutChat} cannot weigh two answers: ${NEEDS_A_MODEL}.`);
  const judges = await Promise.all(specs.map((spec) => models.chat(asJudgeSpec(spec, url))));
  const repeated = judges.find(
    (judge, place) => judges.findIndex((each) => each.fingerprint === judge.fingerprint) < place,
  );
  if (repeated) throw new InputError(`The judge ${repeated.name} is named twice.`);
  return judges;
}

function erredTooOften({ pairs }: JudgeResult): boolean {
  return pairs.some(
    ({ wins, ties, losses, errors }) => outageFinding(errors, wins + ties + losses + errors) !== undefined,
  );
}

async function store(result: PairwiseResult, judgements: Judgement[]): Promise<void> {
  const { dir, runs, judges } = result;
  function* lines(): Generator<string> {
    for (const { id, judge, a, b, verdict } of judgements) {
      yield `${JSON.stringify({ id, judge: judges[judge]?.name, a: runs[a]?.label, b: runs[b]?.label, ...verdict })}\n`;
    }
  }
  await mkdir(dir, { recursive: true });
  await writeAtomically(join(dir, "judgements.jsonl"), lines());
  await writeAtomically(join(dir, "pairwise.json"), `${JSON.stringify(result, null, 2)}\n`);
}
