import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { respond } from "../testing/mock-judge/respond.js";
import { AT_ONCE, fails, says, scriptedServer } from "../testing/mock-judge/scripted-model.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli } from "../testing/run-cli.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

/** Of every four, one is sound, one has a wrong number, one adds an invention and one refuses. */
const rows = (count) =>
  Array.from({ length: count }, (_, index) => {
    const fact = `Room r${index} in the east wing seats ${index + 300} people.`;
    const answers = [fact, fact.replace(/\d+ people/, "999 people"), `${fact} Parking is free.`, "I don't know."];
    const contexts = ["Lunch is at noon.", fact];
    return {
      id: `q${index}`,
      question: `How many fit in room r${index}?`,
      contexts,
      reference: fact,
      answer: answers[index % 4],
    };
  });

async function mock(options) {
  const server = await startMockJudge(options);
  onTestFinished(server.close);
  return server;
}

const judgeAt = (url) => ["--judge", "openai:mock", "--judge-url", url];

test("with a fifth of the replies faulty, 200 of 200 cases score as in a clean run", async () => {
  const faulty = await mock({ faults: { rateLimit: 0.1, serverError: 0.05, cut: 0.05 }, retryAfterMs: 5 });
  const run = ({ url }) => runPipeline({ dataset: rows(200), judge: { model: "mock", url } });
  const [clean, survived] = [await run(await mock()), await run(faulty)];

  const faults = faulty.requests.flatMap(({ fault }) => fault ?? []);
  expect(new Set(faults).size).toBe(3);
  expect(faults.length).toBeGreaterThan(100);
  expect(survived.all).toHaveLength(200);
  for (const { id, scores, diagnosis } of survived.all) {
    expect({ scores, diagnosis }).toEqual({ scores: clean.byId[id].scores, diagnosis: clean.byId[id].diagnosis });
  }
  expect(survived.summary.metrics.faithfulness).toMatchObject({ mean: 0.5, scored: 150, errors: 0 });
});

test("a row whose replies are never valid errors alone, and is all that a rerun pays for", async () => {
  let isBroken = true;
  const { url, seen } = await scriptedServer(({ body, text }) =>
    says(isBroken && text.includes("room r6?") ? { facts: [] } : respond(body)),
  );
  const cwd = tempDir({ "cases.jsonl": jsonLines(rows(48)) });
  const run = async () => {
    seen.length = 0;
    const { stdout } = await runCli(["run", "cases.jsonl", ...judgeAt(url), "--metrics", "faithfulness", "--json"], {
      cwd,
    });
    return [JSON.parse(stdout).metrics.faithfulness.errors, seen.length];
  };
  expect(await run()).toEqual([1, 47 + 8]);
  isBroken = false;
  expect(await run()).toEqual([0, 1]);
  expect(await run()).toEqual([0, 0]);
});

test.each([
  [2, "refused the key", fails(401, "Incorrect key: sk-very-secret")],
  [3, "no credit", fails(402, "Top up the account of sk-very-secret")],
  [3, "is down", fails(503, "No worker for sk-very-secret", AT_ONCE)],
])("exit %i when the judge %s, with the key in no output", async (status, words, failure) => {
  const { url } = await scriptedServer(({ body }, index) => (index < 9 ? says(respond(body)) : failure));
  const cwd = tempDir({ "cases.jsonl": jsonLines(rows(100)) });
  const outcome = await runCli(["run", "cases.jsonl", ...judgeAt(url)], {
    cwd,
    env: { RAGTRIAGE_JUDGE_API_KEY: "sk-very-secret" },
  });
  expect(outcome).toMatchObject({ status, stderr: expect.stringContaining(words) });
  const files = readdirSync(cwd, { recursive: true })
    .map((name) => join(cwd, name))
    .filter((path) => statSync(path).isFile());
  expect([outcome.stdout, outcome.stderr, ...files.map((path) => readFileSync(path, "latin1"))].join()).not.toContain(
    "very-secret",
  );
});

test("two runs share the cache at once, and it can be shown and pruned", async () => {
  const { url, requests } = await mock({ latency: 20 });
  const cwd = tempDir({ "cases.jsonl": jsonLines(rows(40)) });
  const run = () => runCli(["run", "cases.jsonl", ...judgeAt(url), "--metrics", "faithfulness"], { cwd });
  const cache = async (...args) => (await runCli(["cache", ...args], { cwd })).stdout;
  expect(await cache()).toContain("Nothing is cached");
  expect((await Promise.all([run(), run()])).map(({ status }) => status)).toEqual([0, 0]);

  expect(await cache()).toContain("openai:mock: 40 entries");
  expect((await runCli(["cache", "prune"], { cwd })).status).toBe(2);
  expect(await cache("prune", "--unused-days", "1")).toContain("Removed 0 entries");
  expect(await cache("prune", "--model", "another")).toContain("Removed 0 entries");
  expect(await cache("prune", "--model", "openai:mock")).toContain("Removed 40 entries");
  requests.length = 0;
  await run();
  expect(requests).toHaveLength(40);
});
