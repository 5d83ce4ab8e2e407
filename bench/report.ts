// What the reports of a large run cost to write, and how quickly its page answers in Chromium.
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeReports } from "../src/report/write-reports.js";
import { largeRun } from "./report/large-run.js";
import { measurePage } from "./report/measure-page.js";

const { values } = parseArgs({ options: { cases: { type: "string", default: "10000" } } });
const cases = Number(values.cases);

async function cpuPerCase(work: () => Promise<void>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / cases;
}

const out = await mkdtemp(join(tmpdir(), "ragtriage-bench-"));
try {
  const run = await largeRun(cases, out);
  const reading = await cpuPerCase(async () => {
    for await (const _ of run.results());
  });
  const writing = await cpuPerCase(() => writeReports(run, run.summary));
  const megabytes = async (name: string): Promise<string> => ((await stat(join(run.dir, name))).size / 1e6).toFixed(1);
  console.log(
    `${cases} cases: results.jsonl ${await megabytes("results.jsonl")} MB, report.html ${await megabytes("report.html")} MB`,
  );
  console.log(
    `All reports: ${writing.toFixed(3)} ms of CPU a case, ${(writing / reading).toFixed(1)} times reading the results`,
  );
  console.log(`Peak memory of this process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  console.table(await measurePage(join(run.dir, "report.html")));
} finally {
  await rm(out, { recursive: true, force: true });
}
