import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

const EXAMPLE = "pipelines/open-ended.yaml";

test("the example's commands run its rules and rubrics, and compare two runs", async () => {
  const judge = await startMockJudge();
  onTestFinished(judge.close);
  const out = ["--out", tempDir()];
  const model = ["--judge", "openai:mock", "--judge-url", judge.url];
  const json = async (...args: string[]) => {
    const { status, stdout, stderr } = await runCli([...args, ...out, "--json"]);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };

  const smoke = await json("run", EXAMPLE, "--metrics", "rules");
  expect(Object.keys(smoke.metrics)).toEqual(["no_guarantees", "citations", "length", "apologises"]);
  expect(smoke.metrics.apologises).toMatchObject({ mean: 1, scored: 2, notApplicable: 6 });

  const after = await json("run", EXAMPLE, ...model);
  for (const metric of ["support", "support.polite", "style.direct", "next_step"])
    expect(after.metrics[metric].scored).toBe(8);
  expect(judge.requests.filter(({ kind }) => kind === "judge_rubric")).toHaveLength(2 * 8);

  const before = await json("run", "datasets/open-ended/before.jsonl", "--judge", "builtin");
  const compare = ["compare", "--pairwise", after.dir, before.dir, ...model];
  expect((await json(...compare)).judges[0].pairs).toMatchObject([
    { a: "open-ended", b: "before", errors: 0, better: "open-ended" },
  ]);
  expect((await runCli([...compare, ...out])).stdout).toMatch(/Win rate[\s\S]*Rating[\s\S]*\n0 requests/);
});

test("one case that breaks a smoke rule fails the gate", async () => {
  const dir = tempDir();
  const dataset = ["Soon.", "I guarantee it."].map((answer, id) => ({ id, question: "When?", answer }));
  const status = async (smoke: boolean) => {
    writeFileSync(join(dir, "p.yaml"), JSON.stringify({ dataset, rules: [{ notContains: "guarantee", smoke }] }));
    return (await runCli(["run", "p.yaml"], { cwd: dir })).status;
  };
  expect([await status(false), await status(true)]).toEqual([0, 1]);
});
