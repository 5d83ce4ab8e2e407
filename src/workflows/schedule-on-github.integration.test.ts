import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { githubWorkflow } from "./schedule-on-github.js";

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
