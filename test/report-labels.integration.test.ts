import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { launchBrowser, openFile } from "../testing/browser.js";
import { runCli } from "../testing/run-cli.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { tempDir } from "../testing/temp-dir.js";

const dataset = [21, 21, 21, 30, 40, 50].map((days, n) => ({
  id: `q${n}`,
  question: `How long is a loan at branch ${n}?`,
  contexts: [`A loan at branch ${n} lasts 21 days.`],
  answer: `A loan at branch ${n} lasts ${days} days.`,
}));

it("labels cases blind, keeps the labels over a reload, exports them and calibrates from that file", async () => {
  const run = await runPipeline({ name: "loans", dataset, judge: "builtin" });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, problems } = await openFile(browser, join(run.dir, "report.html"));
  const dialog = page.getByRole("dialog");
  const give = (label) => dialog.getByRole("button", { name: label, exact: true }).click();
  const reviewNext = async () => {
    expect(await dialog.innerText()).not.toMatch(/Passed|Failed|Supported|Contradicted|Hallucinated|faithfulness/);
    await give((await dialog.locator(".side .text").first().textContent()).includes("21") ? "Pass" : "Fail");
  };

  await page.getByRole("button", { name: "Review cases" }).click();
  await give("Pass");
  expect(await page.getByRole("button", { name: "Export" }).count()).toBe(0);
  await dialog.getByRole("textbox", { name: "Your name" }).fill("标注者 ");
  await reviewNext();
  await reviewNext();
  await page.keyboard.press("Escape");
  await page.waitForURL((url) => !url.hash.includes("review"));

  await page.reload();
  await page.getByRole("button", { name: "Export 2 labels" }).waitFor();
  await page.getByRole("button", { name: "Review cases" }).click();
  for (let left = 4; left > 0; left--) await reviewNext();
  await page.keyboard.press("Escape");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export 6 labels" }).click();
  const file = join(run.dir, (await saving).suggestedFilename());
  await (await saving).saveAs(file);

  const exported = readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(exported.sort((a, b) => a.id.localeCompare(b.id))).toEqual(
    dataset.map(({ id, answer }, n) => ({
      id,
      rater: "标注者",
      label: n < 3 ? "pass" : "fail",
      answerFingerprint: createHash("sha256").update(JSON.stringify(answer)).digest("hex").slice(0, 16),
      sampled: true,
    })),
  );
  expect(problems).toEqual([]);

  // Every label is the judge's own verdict, so agreement is perfect.
  const { status, stdout } = await runCli(["calibrate", run.dir, "--labels", file, "--json"], { cwd: tempDir() });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ cases: 6, kappa: 1 });
});
