import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { defineMetric, evaluate, rescore } from "../src/index.js";
import { listRunDirs } from "../src/run/store/find-runs.js";
import { seededRandom } from "../src/stats/seeded-random.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli, startCli } from "../testing/run-cli.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const METRICS = ["faithfulness", "context_precision"];
const questions = (count) =>
  Array.from({ length: count }, (_, id) => ({ id: `q${id}`, question: `${id} 号柜的押金是多少？` }));
const replyTo = (question) => {
  const text = `${question.split(" ")[0]} 号柜的押金是五十元。`;
  return { answer: text, contexts: [text] };
};
const storedIds = (dir) =>
  readFileSync(join(dir, "results.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);

async function recordedRun(count, options = {}) {
  const mock = await startMockJudge(options);
  onTestFinished(mock.close);
  const cwd = tempDir({
    "rows.jsonl": jsonLines(questions(count).map((row) => ({ ...row, ...replyTo(row.question) }))),
  });
  const args = [
    "run",
    "rows.jsonl",
    "--judge",
    "openai:m",
    "--judge-url",
    mock.url,
    "--metrics",
    METRICS.join(),
    "--json",
  ];
  const reaches = (requests) => vi.waitUntil(() => mock.requests.length >= requests, { timeout: 50_000, interval: 2 });
  return { mock, cwd, args: [...args, "--concurrency", "4"], reaches };
}

test("killed at random moments and resumed, a run has each case once, and pays again only for what was in flight", async () => {
  const { mock, cwd, args, reaches } = await recordedRun(100, { latency: 30 });
  const random = seededRandom(7);
  for (const signal of ["SIGKILL", "SIGINT", "SIGKILL"]) {
    const { child, done } = startCli([...args, "--resume"], { cwd });
    await reaches(mock.requests.length + 10 + random() * 30);
    await sleep(random() * 30);
    child.kill(signal);
    expect((await done).status).toBe(signal === "SIGINT" ? 3 : null);
  }
  const [dir, ...others] = await listRunDirs(join(cwd, "reports"));
  appendFileSync(join(dir, "results.jsonl"), Buffer.from('{"id":"q99","question":"押').subarray(0, -1));

  const { stdout } = await runCli([...args, "--resume"], { cwd });
  expect([JSON.parse(stdout).dir, others]).toEqual([dir, []]);
  expect(storedIds(dir).sort()).toEqual(
    questions(100)
      .map(({ id }) => id)
      .sort(),
  );
  // Four at each stop, and at each SIGKILL as many again whose replies were on their way into the cache.
  expect(mock.requests.length).toBeLessThanOrEqual(200 + 3 * 4 + 2 * 4);

  const paid = mock.requests.length;
  const rerun = JSON.parse((await runCli(args, { cwd })).stdout);
  expect([mock.requests.length, rerun.metrics]).toEqual([paid, JSON.parse(stdout).metrics]);
});

test("a run that is still going is not resumed beside itself, and a changed one is refused with the reason", async () => {
  const { cwd, args, reaches } = await recordedRun(60, { latency: 2000 });
  const { child, done } = startCli(args, { cwd });
  await reaches(1);
  expect((await runCli([...args, "--resume"], { cwd })).stderr).toMatch(/is still writing/);
  child.kill("SIGKILL");
  await done;

  expect(await runCli([...args, "--resume", "--k", "3"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"k" changed/),
  });
  writeFileSync(join(cwd, "rows.jsonl"), readFileSync(join(cwd, "rows.jsonl"), "utf8").replace("五十", "六十"));
  expect((await runCli([...args, "--resume"], { cwd })).stderr).toMatch(/the dataset changed/);
});

test("errored cases are tried again, and the system is asked again only where it was the one that failed", async () => {
  const asked = [];
  let isBroken = true;
  const failOn = (id, question) => {
    if (isBroken && question.startsWith(id)) throw new Error("down");
    return 1;
  };
  const pipeline = {
    dataset: questions(10),
    system: (question) => asked.push(question[0]) && failOn("2", question) && replyTo(question),
    metrics: [
      defineMetric({ name: "mine", needs: ["generate"], score: (_, { testCase }) => failOn("5", testCase.question) }),
    ],
  };
  const out = tempDir();
  const first = await evaluate(pipeline, { out });
  isBroken = false;
  const second = await evaluate(pipeline, { out, resume: true });
  expect([first.summary.erroredCases, second.summary.erroredCases, second.dir]).toEqual([2, 0, first.dir]);
  expect([asked.slice(10), storedIds(second.dir).length]).toEqual([["2"], 10]);
});

test("a spending cap stops the run, and the resumed run's cost counts every request", async () => {
  const mock = await startMockJudge();
  onTestFinished(mock.close);
  const out = tempDir();
  const pipeline = {
    dataset: questions(40),
    system: replyTo,
    judge: "openai:m",
    judgeUrl: mock.url,
    metrics: METRICS,
    prices: { m: { input: 1000, output: 1000 } },
  };
  await expect(evaluate({ ...pipeline, maxCost: 15 }, { out })).rejects.toThrow(/of 40 cases are stored/);
  expect(mock.requests.length).toBeLessThan(40);
  const { summary } = await evaluate({ ...pipeline, maxCost: 1000 }, { out, resume: true });
  expect([summary.cases, Object.values(summary.usage).reduce((sum, { requests }) => sum + requests, 0)]).toEqual([
    40, 80,
  ]);
});

test("a dry run counts the requests that the run then makes, and calls and stores nothing", async () => {
  const { mock, cwd, args } = await recordedRun(12);
  const { total } = JSON.parse((await runCli([...args, "--dry-run"], { cwd })).stdout);
  expect([total.requests, total.cost, mock.requests.length, existsSync(join(cwd, "reports", "rows"))]).toEqual([
    24,
    null,
    0,
    false,
  ]);

  writeFileSync(join(cwd, "live.mjs"), 'export default { dataset: "rows.jsonl", system: () => process.exit(9) };');
  const live = await runCli([...args.with(1, "live.mjs"), "--dry-run"], { cwd });
  expect(JSON.parse(live.stdout).total.requests).toBe(24);
});

test("a finished run is scored again by another judge, without calling the system, and its errors stay errors", async () => {
  const mock = await startMockJudge();
  onTestFinished(mock.close);
  const out = tempDir();
  const system = vi.fn((question) =>
    question.startsWith("3") ? Promise.reject(new Error("down")) : replyTo(question),
  );
  const first = await runPipeline({ dataset: questions(5), system, judge: "builtin", metrics: METRICS }, { out });
  const { summary, manifest } = await rescore("latest", { out, overrides: { judge: "openai:m", judgeUrl: mock.url } });
  expect([system.mock.calls.length, mock.requests.length]).toEqual([5, 8]);
  expect(summary).toMatchObject({ erroredCases: 1, metrics: { faithfulness: { mean: 1, scored: 4, errors: 1 } } });
  expect(manifest).toMatchObject({ rescoredFrom: first.manifest.runId, judge: { name: "openai:m" } });
  expect(manifest.fingerprints.dataset).toBe(first.manifest.fingerprints.dataset);
});
