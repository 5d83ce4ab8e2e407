import type { Browser } from "playwright-core";
import { quantile } from "../../src/stats/quantile.js";
import { launchBrowser, openFile } from "../../testing/browser.js";

const ROUNDS = 5;

const click = (selector: string): string => `document.querySelector(${JSON.stringify(selector)}).click()`;
const search = (text: string): string =>
  `Object.assign(document.querySelector("[type=search]"), { value: "${text}" }).dispatchEvent(new Event("input"))`;

/** What a reader does, and the part of the page that then changes. */
const STEPS = [
  ["open a case", click(".asked a"), "dialog"],
  ["next case", click(".steps button:nth-of-type(2)"), "dialog"],
  ["close it", click(".steps button:last-of-type"), "dialog"],
  ["sort by question", click(".case-table th:nth-child(2) a"), "#cases"],
  ["search, sorted", search("the"), "#cases"],
  ["filter by cause", click(".stage .bar-row"), "#cases"],
  ["filter by cell", click(".matrix tr:nth-child(2) .cell"), "#cases"],
  ["search", search("leave days"), "#cases"],
];

/** Runs in the page, and ends once the frame that shows the change has been drawn. */
const timed = (action: string, selector: string): string => `(async () => {
  const shown = () => document.querySelector("${selector}").textContent;
  const [before, start] = [shown(), performance.now()];
  ${action};
  do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  while (shown() === before);
  return performance.now() - start;
})()`;

type Times = Record<string, { wall: number; cpu: number }>;

async function measureOnce(browser: Browser, path: string): Promise<Times> {
  const { page, problems } = await openFile(browser, path);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const threadTime = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
  await page.waitForLoadState();
  await page.waitForSelector(".asked a");
  const times: Times = {
    "load it all": { wall: await page.evaluate<number>("performance.now()"), cpu: await threadTime() },
  };
  for (const [name, action, selector] of STEPS) {
    const before = await threadTime();
    const wall = await page.evaluate<number>(timed(action, selector));
    times[name] = { wall, cpu: (await threadTime()) - before };
  }
  await page.close();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return times;
}

/** For each step, the median milliseconds over several fresh loads: by the clock, and of the page's thread. */
export async function measurePage(path: string): Promise<Times> {
  const browser = await launchBrowser();
  const rounds: Times[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measureOnce(browser, path));
  } finally {
    await browser.close();
  }
  const median = (step: string, kind: "wall" | "cpu"): number =>
    Math.round(quantile(Float64Array.from(rounds, (round) => round[step][kind]).sort(), 0.5));
  return Object.fromEntries(
    Object.keys(rounds[0]).map((step) => [step, { wall: median(step, "wall"), cpu: median(step, "cpu") }]),
  );
}
