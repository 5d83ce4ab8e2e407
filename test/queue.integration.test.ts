import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { sharedPace } from "../src/run/queue/shared-pace.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { startRedis } from "../testing/redis-server.js";
import { runCli, startCli } from "../testing/run-cli.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const KEY = "sk-only-the-workers-know";

async function setUp(cases, { latency = 0, judge = {}, ...settings } = {}) {
  const [redis, mock] = await Promise.all([startRedis(), startMockJudge({ latency })]);
  onTestFinished(redis.stop);
  onTestFinished(mock.close);
  const rows = Array.from({ length: cases }, (_, id) => ({
    id,
    question: `Where is locker ${id}?`,
    contexts: [`Locker ${id} is by the stairs.`],
    answer: id % 3 ? `Locker ${id} is by the stairs.` : `Parking costs ${id} euros.`,
  }));
  const pipeline = {
    dataset: "rows.jsonl",
    judge: { model: "m", url: mock.url, ...judge },
    metrics: ["faithfulness"],
    cache: false,
    concurrency: 2,
    ...settings,
  };
  const cwd = tempDir({ "rows.jsonl": jsonLines(rows), "p.json": JSON.stringify(pipeline) });
  const queued = ["p.json", "--queue", redis.url];
  return {
    mock,
    cwd,
    url: redis.url,
    run: (...flags) => startCli(["run", ...queued, "--json", ...flags], { cwd }),
    reaches: (requests) => vi.waitUntil(() => mock.requests.length >= requests, { timeout: 120_000, interval: 5 }),
    async worker(...flags) {
      const worker = startCli(["worker", ...queued, ...flags], { cwd, env: { RAGTRIAGE_JUDGE_API_KEY: KEY } });
      onTestFinished(() => void worker.child.kill("SIGKILL"));
      await once(worker.child.stderr, "data");
      return worker;
    },
  };
}

function scoresOf({ stdout }) {
  const lines = readFileSync(join(JSON.parse(stdout).dir, "results.jsonl"), "utf8")
    .trim()
    .split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .map(({ id, scores, diagnosis }) => ({ id, scores, diagnosis }))
    .sort((a, b) => a.id - b.id);
}

test("with a worker killed, and the coordinator killed and resumed, every case is there once, as in a local run", async () => {
  const { cwd, url, mock, run, worker, reaches } = await setUp(80, { latency: 150 });
  const [doomed, survivor] = await Promise.all([worker(), worker()]);
  const first = run();
  await reaches(15);
  doomed.child.kill("SIGKILL");
  await reaches(35);
  first.child.kill("SIGKILL");
  await first.done;

  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  await redis.config("SET", "rdbcompression", "no");
  const stored = Buffer.concat(
    (await Promise.all((await redis.keys("*")).map((key) => redis.dumpBuffer(key)))).filter(Boolean),
  );
  expect([stored.includes("by the stairs"), stored.includes(KEY)]).toEqual([true, false]);

  const resumed = await run("--resume").done;
  expect(mock.requests.every(({ headers }) => headers.authorization === `Bearer ${KEY}`)).toBe(true);
  expect(scoresOf(resumed)).toHaveLength(80);
  expect(scoresOf(resumed)).toEqual(
    scoresOf(await runCli(["run", "p.json", "--json", "--concurrency", "16"], { cwd })),
  );
  survivor.child.kill("SIGTERM");
  expect((await survivor.done).status).toBe(0);
});

test("what stopped a worker while no coordinator ran does not stop the resumed run", async () => {
  const { url, run, worker } = await setUp(1);
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  onTestFinished(() => redis.disconnect());
  const first = run();
  const waiting = await vi.waitUntil(async () => (await redis.keys("ragtriage:*:wait"))[0], { timeout: 120_000 });
  first.child.kill("SIGKILL");
  await first.done;
  const stop = async () => ({ stopped: "wrong key", badInput: true });
  const broken = new Worker(waiting.split(":")[1], stop, { connection: redis, prefix: "ragtriage" });
  await once(broken, "completed");
  await broken.close();

  await worker();
  expect(scoresOf(await run("--resume").done)).toHaveLength(1);
});

test("a worker whose pipeline differs is refused, and is handed no case", async () => {
  const { mock, run, worker } = await setUp(3);
  const stranger = await worker("--k", "3");
  const running = run();
  expect(await stranger.done).toMatchObject({ status: 2, stderr: expect.stringMatching(/refused.*the setting "k"/) });
  expect(mock.requests).toEqual([]);
  await worker();
  expect((await running.done).status).toBe(0);
});

test("workers book their requests on one timeline", async () => {
  const { url, run, worker } = await setUp(4, { judge: { requestsPerMinute: 600 } });
  const [one, other] = [new Redis(url), new Redis(url)];
  const monitor = await one.monitor();
  onTestFinished(() => [one, other, monitor].map((redis) => redis.disconnect()));
  const booked = [];
  monitor.on("monitor", (_, [command, , , key]) => command === "eval" && key.includes(":pace:") && booked.push(key));
  await Promise.all([worker(), worker()]);
  await run().done;
  expect([booked.length >= 4, new Set(booked).size]).toEqual([true, 1]);

  const hours = async (redis) => Math.round((await sharedPace(redis)("m", 3_600_000)) / 3_600_000);
  expect([await hours(one), await hours(other), await hours(one)]).toEqual([0, 1, 2]);
});

test("the coordinator holds the spending cap", async () => {
  const { mock, run, worker } = await setUp(60, { prices: { m: { input: 1000, output: 1000 } }, maxCost: 10 });
  await Promise.all([worker(), worker()]);
  expect(await run().done).toMatchObject({ status: 3, stderr: expect.stringMatching(/spending cap of 10 USD/) });
  const paid = mock.requests.length;
  const { usage } = JSON.parse((await run("--resume", "--max-cost", "1000").done).stdout);
  expect([mock.requests.length, usage.judge_answer.requests]).toEqual([60, 60]);
  expect(paid * (usage.judge_answer.cost / 60)).toSatisfy((spent) => spent > 7 && spent <= 10);
});

test("a Redis server that is not there is said at once, without its password", async () => {
  const redis = await startRedis();
  redis.stop();
  const cwd = tempDir({ "rows.jsonl": jsonLines([{ question: "q", answer: "a" }]) });
  const { status, stderr } = await runCli(
    ["run", "rows.jsonl", "--judge", "builtin", "--queue", redis.url.replace("//", "//:hunter2@")],
    { cwd },
  );
  expect([status, /cannot be used/.test(stderr), stderr.includes("hunter2")]).toEqual([3, true, false]);
});
