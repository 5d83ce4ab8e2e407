// Puts the judge's three questions to a real model, and counts the replies that are valid and those that are right.
// Usage: npx jiti bench/real-model.ts PROVIDER:MODEL [URL] [--attempts N] [--concurrency N] > replies.jsonl
import { parseArgs } from "node:util";
import { messageOf, stopsTheRun } from "../src/errors.js";
import type { AnswerEvidence } from "../src/judges/evidence.js";
import { createLlmJudge } from "../src/judges/llm/create-llm-judge.js";
import { asJudgeSpec } from "../src/models/as-judge-spec.js";
import { type Call, plainCall } from "../src/models/call.js";
import { createModelHub } from "../src/models/model-hub.js";
import { type RealModelCase, realModelCases } from "./real-model-cases.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { attempts: { type: "string" }, concurrency: { type: "string", default: "4" } },
});
const [model, url] = positionals;
if (!model)
  throw new Error(
    "Usage: npx jiti bench/real-model.ts PROVIDER:MODEL [URL] [--attempts N] [--concurrency N] > replies.jsonl",
  );

const hub = createModelHub({ cacheDir: "", cache: false, concurrency: Number(values.concurrency) });
const judge = createLlmJudge(await hub.chat(asJudgeSpec({ model, maxTokens: 400, timeoutSeconds: 3600 }, url)));
const tallies = new Map<string, { asked: number; validAtOnce: number; validInTheEnd: number; right: number }>();

async function tally<Evidence>(
  row: string,
  about: RealModelCase,
  ask: (call: Call) => Promise<Evidence>,
  isRight: (evidence: Evidence) => boolean,
): Promise<void> {
  const counts = tallies.get(row) ?? { asked: 0, validAtOnce: 0, validInTheEnd: 0, right: 0 };
  tallies.set(row, counts);
  let requests = 0;
  counts.asked++;
  try {
    // On a slow machine, --attempts 1 spares the time that asking again would take.
    const enough = new AbortController();
    const recordUsage: Call["recordUsage"] = (usage) => {
      requests += usage.requests;
      if (requests >= Number(values.attempts)) setImmediate(() => enough.abort(new Error("No valid reply.")));
    };
    const evidence = await ask({ ...plainCall(enough.signal), recordUsage });
    counts.validInTheEnd++;
    if (requests === 1) counts.validAtOnce++;
    if (isRight(evidence)) counts.right++;
    console.log(JSON.stringify({ row, requests, evidence, about }));
  } catch (error) {
    if (stopsTheRun(error)) throw error;
    console.log(JSON.stringify({ row, requests, error: messageOf(error), about }));
  }
}

function answerIsRight({ kind }: RealModelCase, { stance, claims }: AnswerEvidence): boolean {
  if (kind === "refused" || stance === "refused") return kind === stance;
  const expected = { right: ["supported"], wrong: ["contradicted"], invented: ["supported", "unsupported"] }[kind];
  return String([...new Set(claims.map(({ verdict }) => verdict))]) === String(expected);
}

const EXPECTED_COVER = { right: "covered", invented: "covered", wrong: "contradicted", refused: "missed" };

// One kind of question at a time, so that the server can reuse the fixed text.
const asked = (["en", "zh"] as const).flatMap((language) => {
  const cases = realModelCases(language).map((about) => ({ ...about, history: [] }));
  // The contexts question never sees the answer, so a topic's four cases share it.
  const topics = cases.filter(({ kind }) => kind === "right");
  return [
    ...topics.map((about) =>
      tally(
        `${language} contexts`,
        about,
        (call) => judge.contexts(about, call),
        ({ passages }) => passages.every(({ useful }, index) => useful === (index === about.useful)),
      ),
    ),
    ...cases.map((about) =>
      tally(
        `${language} answer`,
        about,
        (call) => judge.answer(about, call),
        (evidence) => answerIsRight(about, evidence),
      ),
    ),
    ...cases.map((about) =>
      tally(
        `${language} reference`,
        about,
        (call) => judge.reference(about, call),
        ({ claims }) => claims[0]?.verdict === EXPECTED_COVER[about.kind],
      ),
    ),
  ];
});
await Promise.all(asked);
await hub.close();
new console.Console(process.stderr).table(Object.fromEntries(tallies));
console.error(hub.endpoints());
