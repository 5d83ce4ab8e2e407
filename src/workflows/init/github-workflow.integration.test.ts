import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CLI } from "../../../testing/run-cli.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { githubWorkflow } from "./github-workflow.js";

function lint(workflow) {
  const { status, stdout, error } = spawnSync("actionlint", ["-"], { input: workflow, encoding: "utf8" });
  if (error) throw error;
  return { status, stdout };
}

test.each(["pipelines/support.yaml", `评测/it's "mine": $HOME #1.ts`])(
  "actionlint passes the workflow for %s",
  (path) => {
    const workflow = githubWorkflow(path);
    expect(lint(workflow)).toEqual({ status: 0, stdout: "" });
    expect(parse(workflow).jobs.evaluate.steps.find(({ name }) => name === "Evaluate").env.PIPELINE).toBe(path);
  },
);

test("actionlint does fail a broken workflow", () => {
  expect(lint(githubWorkflow("a.yaml").replace("github.ref", "github.reff")).stdout).toContain("reff");
});

test("its scripts run a night, then gate a pull request on it and post the summary", () => {
  const pipeline = (answer) => {
    const dataset = Array.from({ length: 8 }, (_, id) => ({
      id,
      question: "When do you open?",
      contexts: ["We open at nine."],
      answer,
    }));
    return JSON.stringify({ dataset, judge: "builtin" });
  };
  const cwd = tempDir({ "my evals.json": pipeline("We open at nine.") });
  const bin = join(cwd, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(CLI, join(bin, "ragtriage"));
  writeFileSync(join(bin, "gh"), '#!/bin/sh\ncat "$5" > comment.md\n', { mode: 0o755 });
  const { steps } = parse(githubWorkflow("my evals.json")).jobs.evaluate;
  const env = {
    PATH: `${bin}:${process.env.PATH}`,
    RUNNER_TEMP: cwd,
    GITHUB_STEP_SUMMARY: "job.md",
    GITHUB_OUTPUT: "output",
  };
  const step = (wanted, more) => {
    const { run, env: own } = steps.find(({ name }) => name === wanted);
    return spawnSync("bash", ["-e", "-c", run], { cwd, env: { ...env, PIPELINE: own.PIPELINE, ...more } }).status;
  };

  expect(step("Evaluate", { GITHUB_EVENT_NAME: "schedule" })).toBe(0);
  writeFileSync(join(cwd, "my evals.json"), pipeline("We open at eleven."));
  expect(step("Evaluate", { GITHUB_EVENT_NAME: "pull_request" })).toBe(1);
  expect(step("Post the summary", { PULL_REQUEST: "1" })).toBe(0);
  for (const file of ["job.md", "comment.md"]) expect(readFileSync(join(cwd, file), "utf8")).toContain("Gate failed");
});
