import type { Browser } from "playwright-core";
import { quantile } from "../../src/stats/quantile.js";
import { launchBrowser, openFile } from "../../testing/browser.js";

const ROUNDS = 5;

/** Runs in the page. Each time ends once the frame that shows the result has been drawn. */
const STEPS = `(async () => {
  const find = (selector) => document.querySelector(selector);
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = async (holds) => { do await drawn(); while (!holds()); };
  const search = (text) => {
    find("input[type=search]").value = text;
    find("input[type=search]").dispatchEvent(new Event("input"));
  };
  const times = {};
  const time = async (name, act, selector = "#cases") => {
    const [before, start] = [find(selector).textContent, performance.now()];
    act();
    await until(() => find(selector).textContent !== before);
    times[name] = performance.now() - start;
  };
  await until(() => find(".asked a"));
  times["first screen"] = performance.now();
  find(".asked a").click();
  await until(() => find("dialog .passages"));
  times["usable: a case is open"] = performance.now();
  await time("next case", () => find(".steps button:nth-of-type(2)").click(), "dialog");
  find("dialog").close();
  await until(() => !find("dialog .passages"));
  await time("sort by question", () => find(".case-table th:nth-child(2) a").click());
  await time("search, sorted", () => search("the"));
  await time("filter by cause", () => find(".stage .bar-row").click());
  await time("filter by cell", () => find(".matrix tr:nth-child(2) .cell").click());
  await time("search", () => search("leave days"));
  return times;
})()`;

async function measureOnce(browser: Browser, path: string): Promise<Record<string, number>> {
  const { page, problems } = await openFile(browser, path);
  const times = await page.evaluate<Record<string, number>>(STEPS);
  await page.close();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return times;
}

/** Wall time of each step, over several fresh loads. The first two count from the start of loading. */
export async function measurePage(path: string): Promise<Record<string, Record<string, number>>> {
  const browser = await launchBrowser();
  const rounds: Record<string, number>[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measureOnce(browser, path));
  } finally {
    await browser.close();
  }
  return Object.fromEntries(
    Object.keys(rounds[0]).map((step) => {
      const times = rounds.map((round) => round[step]).sort((a, b) => a - b);
      return [step, { "median ms": Math.round(quantile(times, 0.5)), "slowest ms": Math.round(quantile(times, 1)) }];
    }),
  );
}
