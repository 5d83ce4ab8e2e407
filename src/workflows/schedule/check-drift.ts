import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { driftFinding, type Readings } from "../../analysis/gate/drift-finding.js";
import type { GateFinding } from "../../analysis/summary.js";
import { writeAtomically } from "../../files/write-atomically.js";
import type { AnswerQuestion, ContextsQuestion, Judge } from "../../judges/judge.js";
import type { Call } from "../../models/call.js";
import type { CaseResult } from "../../run/case-result.js";
import { textsToJudge } from "../../run/stages/judge-stages.js";
import type { StoredRun } from "../../run/stored-run.js";

type Question = AnswerQuestion | ContextsQuestion;

interface Sample {
  /** A different judge, prompt or size needs a sample of its own. */
  key: string;
  runId: string;
  items: { question: Question; readings: [string, string] }[];
}

export function driftSamplePath(run: StoredRun): string {
  return join(dirname(run.dir), "drift-sample.json");
}

/** Asks the judge about a fixed sample again, past the cache. The first night draws the sample, and asks twice. */
export async function checkDrift(
  run: StoredRun,
  judge: Judge,
  size: number,
  call: Call,
): Promise<GateFinding | undefined> {
  const path = driftSamplePath(run);
  const key = [judge.fingerprint, judge.promptsFingerprint, size].join(" ");
  const read = (question: Question): Promise<string> => verdictsOn(question, judge, { ...call, fresh: true });
  const sample: Sample | undefined = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (sample?.key === key && sample.items.length > 0) {
    const readings = sample.items.map(async (item): Promise<Readings> => [...item.readings, await read(item.question)]);
    return driftFinding(await Promise.all(readings), sample.runId);
  }
  const drawn = (await drawSample(run, size)).map(async (question) => ({
    question,
    readings: [await read(question), await read(question)],
  }));
  await writeAtomically(path, JSON.stringify({ key, runId: run.manifest.runId, items: await Promise.all(drawn) }));
  return undefined;
}

/** Half passing and half failing where it can be, so that a judge turned harsh and one turned lenient both show. */
async function drawSample(run: StoredRun, size: number): Promise<Question[]> {
  const drawn: Record<"pass" | "fail", { order: string; question: Question }[]> = { pass: [], fail: [] };
  for await (const result of run.results()) {
    const { outcome } = result.diagnosis;
    const question = questionOf(result);
    if (!question || outcome === "unscored") continue;
    const candidates = [...drawn[outcome], { order: result.fingerprint, question }];
    drawn[outcome] = candidates.sort((a, b) => (a.order < b.order ? -1 : 1)).slice(0, size);
  }
  const failing = drawn.fail.slice(0, Math.max(size >> 1, size - drawn.pass.length));
  return [...failing, ...drawn.pass].slice(0, size).map(({ question }) => question);
}

function questionOf({ question, history = [], contexts, grounding, evidence }: CaseResult): Question | undefined {
  const asked = { question, history, passages: textsToJudge(contexts, grounding) ?? [] };
  if (evidence.answer?.sentences.length) return { ...asked, sentences: evidence.answer.sentences };
  if (!evidence.contexts?.passages.length) return undefined;
  return { ...asked, referenceClaims: evidence.contexts.referenceClaims.map(({ text }) => text) };
}

/** Only what decides scores: the wording of claims and reasons differs from call to call. */
async function verdictsOn(question: Question, judge: Judge, call: Call): Promise<string> {
  if ("sentences" in question) {
    const { stance, claims } = await judge.answer(question, call);
    const doubted = new Set(claims.filter(({ verdict }) => verdict !== "supported").map(({ sentence }) => sentence));
    return JSON.stringify([stance, [...doubted].sort()]);
  }
  const { passages, referenceClaims } = await judge.contexts(question, call);
  return JSON.stringify([
    passages.map(({ useful }) => useful),
    referenceClaims.map((claim) => claim.supportedBy.length > 0),
  ]);
}
