import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { writeReports } from "../src/report/write-reports.js";
import { launchBrowser, openFile } from "../testing/browser.js";
import { runCli } from "../testing/run-cli.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { erroredResult, hallucinatedResult, sampleResult, sampleRun } from "../testing/sample-run.js";
import { tempDir } from "../testing/temp-dir.js";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Every test also fails on a console error or a request. */
async function open(dir, options) {
  const { page, problems } = await openFile(browser, join(dir, "report.html"), options);
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.waitForLoadState();
  return page;
}

async function reportOf(results, manifest, summary) {
  const run = await sampleRun(results, manifest);
  await writeReports(run, { ...run.summary, ...summary });
  return run.dir;
}

async function demo(language, ...flags) {
  const { stdout } = await runCli([
    "run",
    `pipelines/handbook-${language}.yaml`,
    "--out",
    tempDir(),
    "--json",
    ...flags,
  ]);
  return JSON.parse(stdout);
}

const listed = (page) => page.locator("#cases tbody td:last-child").allTextContents();
const found = async (page) => Number.parseInt(await page.getByRole("status").first().textContent(), 10);
const texts = (page, selector) => page.locator(selector).allTextContents();
const few = [
  sampleResult({ id: "q10", tags: ["loans"], question: "ＶＰＮ 怎么连？" }),
  sampleResult({ id: "q9", category: "oos" }),
  hallucinatedResult({ tags: ["loans", "money"] }),
  erroredResult(),
];

describe("report.html", () => {
  it("goes from a cause to a case, and from a claim to its evidence", async () => {
    const page = await open(await reportOf(few));
    await page.getByRole("region", { name: "What fails most?" }).getByRole("link", { name: "Hallucinated" }).click();
    expect(await listed(page)).toEqual(["fines"]);
    await page.getByRole("link", { name: "What if I am late?" }).click();
    await page.getByText("Two claims are not supported.").waitFor();
    expect(await texts(page, ".passage.relevant code")).toEqual(["fines"]);
    expect(await texts(page, ".passage.missed code")).toEqual(["reminders"]);
    expect(await texts(page, ".sentence sup")).toEqual(["✓", "✕", "?"]);
    expect(await texts(page, "mark")).toEqual([]);
    await page.locator(".claim", { hasText: "Contradicted" }).click();
    expect(await texts(page, "mark")).toEqual(["The fine is $1 a day."]);
    await page.locator(".sentence").first().click();
    expect(await texts(page, "mark")).toEqual(["A loan lasts 21 days."]);
  });

  it("keeps search, sorting and the open claim in the address", async () => {
    const page = await open(await reportOf(few));
    await page.getByRole("searchbox").pressSequentially("vpn 怎么");
    expect(await listed(page)).toEqual(["q10"]);
    await page.getByRole("searchbox").fill("loans");
    await page.getByRole("link", { name: "ID", exact: true }).click();
    await page.getByRole("link", { name: "ID", exact: true }).click();
    await page.getByRole("link", { name: "What if I am late?" }).click();
    await page.locator(".claim").nth(1).click();
    await page.reload();
    expect(await page.locator("mark").textContent()).toBe("The fine is $1 a day.");
    expect(await listed(page)).toEqual(["q10", "fines"]);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await page.goForward();
    await page.locator("mark").waitFor();
  });

  it("can be worked by keyboard alone", async () => {
    const page = await open(await reportOf(few));
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    const tabTo = async (text) => {
      for (let presses = 0; presses < 30 && !(await focused()).startsWith(text); presses++)
        await page.keyboard.press("Tab");
      expect(await focused()).toContain(text);
      await page.keyboard.press("Enter");
    };
    await tabTo("Cases");
    await page.keyboard.press("Tab");
    await tabTo("What if I am late?");
    await page.getByRole("dialog").waitFor();
    await tabTo("✕ Contradicted");
    expect(await texts(page, "mark")).toEqual(["The fine is $1 a day."]);
    await page.keyboard.press("ArrowRight");
    await page.getByText("Error in judge_answer").waitFor();
    await page.keyboard.press("Escape");
    await page.waitForURL((url) => !url.hash.includes("case="));
    expect(await focused()).toBe("What if I am late?");
  });

  it("shows an error as an error, and filters by a group's cell", async () => {
    const page = await open(
      await reportOf([...few, erroredResult({ id: "e2", tags: ["down"] })], { groupBy: ["tags"] }),
    );
    await page.getByRole("button", { name: "tags" }).click();
    const cell = page.getByRole("link", { name: "faithfulness, down:" });
    expect(await cell.innerText()).toMatch(/^error\s+⚠ n=0\/1$/);
    await page.getByRole("link", { name: "faithfulness, loans:" }).click();
    expect(await listed(page)).toEqual(["fines", "q10"]);
    expect(await texts(page, "#cases tbody td:nth-child(4)")).toEqual(["0.33", "1.00"]);
  });

  it("puts replays beside the original", async () => {
    const replays = [
      { condition: "control", passageIds: [], answer: "Parking is free.", outcome: "fail", cause: "hallucinated" },
      { condition: "right_passages", passageIds: ["fines"], answer: "$1 a day.", outcome: "pass" },
    ];
    const page = await open(await reportOf([hallucinatedResult({ replays })]), { hash: "#case=fines" });
    await page.getByRole("dialog").waitFor();
    expect(await texts(page, ".attempt h4")).toEqual(["Original", "Run again (control)", "With the right passages"]);
    const tops = await page.locator(".attempt").evaluateAll((boxes) => boxes.map((box) => box.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });

  it("gives the reasons of rules, rubrics and the user's stages", async () => {
    const dimensions = [{ name: "polite", reason: "It is curt.", level: 2, lowest: 1, highest: 5 }];
    const result = sampleResult({
      scores: { faithfulness: { status: "scored", value: 0, detail: { en: "It lacks the date.", zh: "缺少日期。" } } },
      evidence: { stages: { judge_rubric_support: { judge: "j", dimensions }, query: { text: "loan length" } } },
    });
    const page = await open(await reportOf([result]), { hash: "#case=q1" });
    const rubric = page.getByRole("region", { name: "Rubric: support" });
    expect(await rubric.innerText()).toMatch(/polite\s+2 \(1–5\)\s+It is curt\./);
    await page.getByText("It lacks the date.").waitFor();
    await page.getByText("loan length").waitFor();
  });

  it("plots confidence against accuracy, and says how the judge stands", async () => {
    const bins = [
      { confidence: 0.25, accuracy: 0.25, low: 0.1, high: 0.5, cases: 16 },
      { confidence: 0.75, accuracy: 0.5, low: 0.3, high: 0.7, cases: 16 },
    ];
    const notes = [{ en: "Kappa is 0.70.", zh: "" }];
    const calibration = { system: { error: 0.125, cases: 32, bins }, standings: [], notes, warnings: [] };
    const page = await open(await reportOf(few, {}, { calibration }));
    await page.getByText("Kappa is 0.70.").waitFor();
    const heightsAboveDiagonal = await page.getByRole("img", { name: "share that passed" }).evaluate((plot) => {
      const [x1, y1, x2, y2] = ["x1", "y1", "x2", "y2"].map((name) => plot.querySelector(".guide")[name].baseVal.value);
      return [...plot.querySelectorAll("circle")].map(
        ({ cx, cy }) => (cy.baseVal.value - y1) / (y2 - y1) - (cx.baseVal.value - x1) / (x2 - x1),
      );
    });
    expect(heightsAboveDiagonal).toEqual([expect.closeTo(0), expect.closeTo(-0.25)]);
  });

  it("shows what broke since the baseline, with the old answer beside the new", async () => {
    const out = tempDir();
    const night = (answer) =>
      runPipeline(
        {
          name: "loans",
          dataset: [{ id: "loan", question: "How long is a loan?", contexts: ["A loan lasts 21 days."], answer }],
          judge: "builtin",
          baseline: "last-passing",
        },
        { out },
      );
    await night("A loan lasts 21 days.");
    const page = await open((await night("A loan lasts 30 days.")).dir);
    expect(await texts(page, ".attempt .text")).toEqual(["A loan lasts 21 days.", "A loan lasts 30 days."]);
    await page.getByRole("link", { name: "0 mended" }).first().click();
    expect(await listed(page)).toEqual([]);
    await page.getByRole("link", { name: "1 broke" }).first().click();
    await page.locator(".asked a").click();
    expect(await texts(page, "dialog .attempt h4")).toEqual(["Baseline", "This run"]);
  });

  it("keeps users' text as text, in the page and in junit.xml", async () => {
    const text = `</script><!--<script><img src=x onerror=alert(1)>]]>&amp;"'\u2028$&`;
    const fields = { id: text, question: text, category: text, tags: [text], answer: text, reference: text };
    const results = [
      hallucinatedResult({ ...fields, contexts: [{ id: text, text }], metadata: { [text]: text }, evidence: {} }),
      erroredResult({ category: "__proto__", errors: { generate: "\x00\x1b\ud800" } }),
    ];
    const dir = await reportOf(results, { pipeline: text, groupBy: ["tags"] });
    const page = await open(dir);
    await page.locator(".asked a").first().click();
    expect(await page.locator("dialog h2").textContent()).toBe(text);
    expect(await texts(page, ".passage .text")).toEqual([text]);
    expect(await page.title()).toContain("</script>");
    expect(await page.locator("img").count()).toBe(0);
    const parsed = await page.evaluate(
      (xml) => {
        const tree = new DOMParser().parseFromString(xml, "text/xml");
        return [...tree.querySelectorAll("parsererror, testcase")].map((test) => test.getAttribute("name"));
      },
      readFileSync(join(dir, "junit.xml"), "utf8"),
    );
    expect(parsed).toEqual([`${text}: ${text}`, "errored: How long is a loan?"]);
  });

  it("survives an address with nonsense in it", async () => {
    const hash = "#stage=constructor&cause=x&page=-3&case=none&claim=9&sort=%&tenth=z&field=y&lang=fr&theme=q";
    const page = await open(await reportOf(few), { hash });
    await page.getByText("No case matches.").waitFor();
    await page.getByRole("link", { name: "Clear" }).click();
    expect(await found(page)).toBe(4);
  });

  it("has a policy that stops a request", async () => {
    const { page } = await openFile(browser, join(await reportOf(few), "report.html"));
    await page.waitForLoadState();
    const stoppedBy = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          new Image().src = "summary.csv";
        }),
    );
    expect(stoppedBy).toBe("img-src");
    await page.close();
  });

  it("shows the summary when scripts are off", async () => {
    const page = await open(await reportOf(few), { javaScriptEnabled: false });
    expect(await page.locator("pre").textContent()).toContain("2 of 3 cases passed");
  });

  it("past its limit, counts every case and says which it lists", async () => {
    const results = Array.from({ length: 10_500 }, (_, n) =>
      (n < 10_400 ? sampleResult : hallucinatedResult)({ id: `q${n}` }),
    );
    const page = await open(await reportOf(results), { hash: "#outcome=fail" });
    await page.getByText("the worst 10,000 of 10,500 cases").waitFor();
    await page.getByRole("link", { name: "10,400 passed" }).waitFor();
    expect(await found(page)).toBe(100);
  });
});

describe.each(["en", "zh"])("the %s demo's report", (language) => {
  it("lists as many cases behind each figure as the figure says", async () => {
    const summary = await demo(language);
    const page = await open(summary.dir);
    const pairs = await page.evaluate(async () => {
      const figures = [
        [".legend a, .stage a.bar-row, .grades a", (link) => [...link.querySelectorAll("b")].at(-1).textContent],
        [".cell", (link) => link.textContent.match(/n=(\d+)/)[1]],
        [".histogram a", (link) => link.textContent],
      ];
      const seen = [];
      for (const [selector, countOf] of figures) {
        for (const link of document.querySelectorAll(selector)) {
          link.click();
          await Promise.resolve();
          seen.push([
            link.hash,
            Number(countOf(link)),
            Number.parseInt(document.querySelector("#cases [role=status]").textContent, 10),
          ]);
        }
      }
      return seen;
    });
    expect(pairs.length).toBeGreaterThan(100);
    expect(pairs.filter(([, said, shown]) => said !== shown)).toEqual([]);
  });

  it("opens every case at phone width, in the dark, with nothing wider than the screen", async () => {
    const summary = await demo(language, "--replay");
    const page = await open(summary.dir, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    const overflow = (selector) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await page.locator("h2").first().textContent()).toBe({ en: "Did it pass?", zh: "通过了吗？" }[language]);
    expect(await overflow("html")).toBe(0);
    const dark = await background();
    await page.locator(".theme-icon").click();
    expect(await background()).not.toBe(dark);
    await page.locator(".asked a").first().click();
    const seen = new Set();
    for (let index = 0; index < summary.cases; index++) {
      seen.add(await page.locator(".dialog-head code").textContent());
      expect(await overflow("dialog")).toBe(0);
      expect(await page.locator("dialog").textContent()).not.toMatch(/undefined|NaN|\[object/);
      await page.keyboard.press("ArrowRight");
    }
    expect(seen.size).toBe(summary.cases);
  });
});
