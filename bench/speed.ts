// npm run bench: requests, tokens, time and memory for the four Ragas metrics, against the mock judge.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getEncoding } from "js-tiktoken";
import { respond } from "../testing/mock-judge/respond.js";
import { type MockJudgeOptions, startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { CLI, measure } from "./speed/measure.js";
import { makeCase, RAGAS_METRICS, writeRows } from "./speed/workload.js";

const [IN_FLIGHT, LATENCY] = [16, 200];
const dir = mkdtempSync(join(tmpdir(), "ragtriage-bench-"));

async function run(cases: number, options: MockJudgeOptions) {
  const mock = await startMockJudge({ capacity: IN_FLIGHT, ...options });
  await writeRows(join(dir, "cases.jsonl"), cases, makeCase);
  const judge = ["--judge", "openai:mock", "--judge-url", mock.url, "--concurrency", String(2 * IN_FLIGHT)];
  const measured = await measure(
    [CLI, "run", "cases.jsonl", ...judge, "--metrics", RAGAS_METRICS, "--out", `out-${cases}`],
    dir,
  );
  await mock.close();
  return { ...measured, requests: mock.requests };
}

function medianSeconds(args: string[]): number {
  const times: number[] = [];
  while (times.length < 11) {
    const began = performance.now();
    execFileSync(process.execPath, args);
    times.push((performance.now() - began) / 1000);
  }
  return times.sort((a, b) => a - b)[5] ?? 0;
}

const encoding = getEncoding("o200k_base");
const tokens = (text: string): number => encoding.encode(text).length;
const { requests } = await run(20, {});
const perCase = (count: (body: Parameters<typeof respond>[0]) => number): number =>
  requests.reduce((sum, { body }) => sum + count(body), 0) / 20;
// Four tokens frame each message, and three the request.
const prompt = perCase(({ messages, response_format }) =>
  messages.reduce((sum, { content }) => sum + tokens(content) + 4, 3 + tokens(JSON.stringify(response_format))),
);
const waiting = await run(200, { latency: LATENCY, record: false });
const floor = (200 * perCase(() => 1) * LATENCY) / IN_FLIGHT / 1000;
const busy = await run(500, { record: false });
const [help, bare] = [medianSeconds([CLI, "--help"]), medianSeconds(["--eval", ""])];
rmSync(dir, { recursive: true });

console.table({
  "Requests a case": perCase(() => 1).toFixed(1),
  "Prompt tokens a case, schemas included": prompt.toFixed(0),
  "Completion tokens a case": perCase((body) => tokens(respond(body))).toFixed(0),
  "200 cases, 200 ms, 16 in flight": `${waiting.seconds.toFixed(2)} s, ${(waiting.seconds / floor).toFixed(2)} × the mock's own time`,
  "CPU a case, 500 cases, no latency": `${((1000 * busy.cpuSeconds) / 500).toFixed(1)} ms`,
  "Peak memory there": `${busy.megabytes.toFixed(0)} MB`,
  "--help": `${help.toFixed(3)} s, ${(help / bare).toFixed(2)} × Node's own start`,
});
