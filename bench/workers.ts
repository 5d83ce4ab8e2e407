// npm run bench:workers: the gain from more workers on a job that waits on a slow judge. Needs redis-server.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { startRedis } from "../testing/redis-server.js";
import { startCli } from "../testing/run-cli.js";
import { CLI, measure } from "./speed/measure.js";
import { makeCase, RAGAS_METRICS, writeRows } from "./speed/workload.js";

const [redis, mock] = await Promise.all([startRedis(), startMockJudge({ latency: 200, record: false })]);
const cwd = mkdtempSync(join(tmpdir(), "ragtriage-bench-"));
await writeRows(join(cwd, "cases.jsonl"), 300, makeCase);
const judge = ["--judge", "openai:mock", "--judge-url", mock.url, "--concurrency", "4", "--no-cache"];
const pipeline = ["cases.jsonl", ...judge, "--metrics", RAGAS_METRICS, "--queue", redis.url];

let alone: number | undefined;
for (const count of [1, 2, 4]) {
  const workers = Array.from({ length: count }, () => startCli(["worker", ...pipeline], { cwd }));
  await Promise.all(workers.map(({ child }) => child.stderr && once(child.stderr, "data")));
  const { seconds } = await measure([CLI, "run", ...pipeline], cwd);
  alone ??= seconds;
  console.log(`Workers: ${count}. ${seconds.toFixed(1)} s, ${(alone / seconds).toFixed(2)} × as fast as one.`);
  for (const { child } of workers) child.kill();
  await Promise.all(workers.map(({ done }) => done));
}
redis.stop();
await mock.close();
rmSync(cwd, { recursive: true });
