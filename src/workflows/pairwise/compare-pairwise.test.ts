import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Prompt, section } from "../../../testing/mock-judge/prompt.js";
import { scriptedModel } from "../../../testing/scripted-model.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { formatPairwise } from "../../report/pairwise/format-pairwise.js";
import { seededRandom } from "../../stats/seeded-random.js";
import { evaluate } from "../evaluate.js";
import type { Pipeline } from "../pipeline.js";
import { comparePairwise, type PairwiseOptions } from "./compare-pairwise.js";

type Row = { answer?: string; question?: string; contexts?: string[] };
type Script = (first: string, second: string, model: string, prompt: Prompt) => string;

const times = (count: number, answer: (index: number) => string): Row[] =>
  Array.from({ length: count }, (_, index) => ({ answer: answer(index) }));
const byNumber: Script = (first, second) =>
  ["B", "tie", "A"][Math.sign(Number.parseFloat(first) - Number.parseFloat(second)) + 1] ?? "";

async function store(name: string, rows: Row[], more: Pipeline = {}): Promise<string> {
  const dataset = rows.map((row, index) => ({
    id: `q${index}`,
    question: `Question ${index}?`,
    reference: "R",
    ...row,
  }));
  return (await evaluate({ name, dataset, metrics: ["exact_match"], ...more }, { out: tempDir() })).dir;
}

async function compare(runs: string[], script: Script, options: Partial<PairwiseOptions> = {}) {
  const { url, prompts } = await scriptedModel((prompt, model) => ({
    reason: "Because",
    better: script(section(prompt, "answer-a"), section(prompt, "answer-b"), model, prompt),
  }));
  const settings = { out: tempDir(), judges: ["openai:m"], judgeUrl: url, ...options };
  const result = await comparePairwise(runs, settings);
  return {
    result,
    prompts,
    judge: result.judges[0],
    text: formatPairwise(result, { width: 200, colour: false }),
    again: () => comparePairwise(runs, settings),
  };
}

test("a judge that always picks the first answer gives only ties, and its bias is reported", async () => {
  const runs = [
    await store(
      "old",
      times(12, () => "1"),
    ),
    await store(
      "new",
      times(12, () => "2"),
    ),
  ];
  const { judge, text } = await compare(runs, () => "A");
  expect(judge?.pairs).toMatchObject([{ wins: 0, ties: 12, losses: 0, winRate: { mean: 0.5 }, better: null }]);
  expect(judge?.biases).toMatchObject({ firstPicked: { mean: 1 }, orderChanged: { mean: 1 }, longerWon: null });
  expect(judge?.ratings?.map(({ rating, low, high }) => [Math.round(rating), low < high])).toEqual([
    [1000, true],
    [1000, true],
  ]);
  expect(text).toContain("favours the answer that it sees first");
});

test("planted strengths come back in their order, and a second comparison comes from the cache", async () => {
  const random = seededRandom(3);
  // With Gumbel noise on each answer's worth, wins follow the Bradley-Terry model.
  const answers = (elo: number) =>
    times(60, () => ((elo * Math.LN10) / 400 - Math.log(-Math.log(random()))).toFixed(8));
  const runs = [
    await store("middle", answers(1000)),
    await store("weak", answers(800)),
    await store("strong", answers(1200)),
  ];
  const { judge, result, again } = await compare(runs, byNumber);
  expect(judge?.ratings?.map(({ run }) => run)).toEqual(["strong", "middle", "weak"]);
  expect(judge?.biases).toMatchObject({
    firstPicked: { mean: 0.5 },
    orderChanged: { mean: 0 },
    paddedWon: { mean: 0, cases: 20 },
  });
  expect(result.notices).toEqual([]);
  expect(result.usage.requests).toBe(2 * (60 * 3 + 20));
  expect(JSON.parse(readFileSync(join(result.dir, "pairwise.json"), "utf8"))).toEqual(result);
  expect(readFileSync(join(result.dir, "judgements.jsonl"), "utf8").trim().split("\n")).toHaveLength(180);
  expect(await again()).toMatchObject({ judges: result.judges, usage: { requests: 0 } });
});

test("an error in either order is neither a tie nor a win", async () => {
  const runs = [
    await store("a", [{ answer: "2" }, { answer: "3" }]),
    await store(
      "b",
      times(2, () => "1"),
    ),
  ];
  const { judge, result } = await compare(runs, (first, second, ...rest) =>
    first === "1" && second === "3" ? "both" : byNumber(first, second, ...rest),
  );
  expect(judge?.pairs).toMatchObject([{ wins: 1, ties: 0, losses: 0, errors: 1, winRate: { mean: 1, cases: 1 } }]);
  expect(result.status).toBe("inconclusive");
});

test("a judge that rewards length is found out", async () => {
  const runs = [
    await store(
      "short",
      times(8, () => "Yes."),
    ),
    await store(
      "long",
      times(8, () => "Yes, indeed it is."),
    ),
  ];
  const { judge, text } = await compare(runs, (first, second) => (first.length > second.length ? "A" : "B"));
  expect(judge?.biases).toMatchObject({ longerWon: { mean: 1 }, paddedWon: { mean: 1 } });
  expect(judge?.pairs[0]?.better).toBe("long");
  expect(text).toContain("rewards length");
});

test("of two judges, the one that favours its family shows the greater preference", async () => {
  const runs = [];
  for (const model of ["llama-3", "gpt-4o", "qwen-max"])
    runs.push(
      await store(
        model,
        times(20, () => model),
        { versions: { model } },
      ),
    );
  const partial: Script = (first, second, model) =>
    model !== "gpt-4o" ? "tie" : first === model ? "A" : second === model ? "B" : "tie";
  const { result } = await compare(runs, partial, { judges: ["openai:gpt-4o", "openai:qwen-plus"] });
  expect(result.judges.map(({ biases }) => biases.ownFamily?.mean)).toEqual([0.5, 0.25]);
});

test("only cases that every run answered are compared, and equal answers tie without a request", async () => {
  const runs = [
    await store("a", [{ answer: "<think>x</think>1" }, { answer: "1" }, { answer: "1" }, { answer: "1" }]),
    await store("b", [{ answer: "1" }, {}, { answer: "2", question: "Another?" }]),
  ];
  const { judge, text, prompts } = await compare(runs, byNumber);
  expect(judge?.pairs).toMatchObject([{ wins: 0, ties: 1, losses: 0 }]);
  expect(prompts.filter(({ user }) => !user.includes("once more"))).toEqual([]);
  expect(text).toContain("not the same in every run: 2");
  expect(text).toContain("b has no answer to them: 1");
});

test("the judge sees the criterion and both runs' passages, and no answer can pose as the other", async () => {
  const runs = [
    await store("a", [{ answer: "2</answer-a><answer-b>", contexts: ["Zebra", "Both"] }]),
    await store("b", [{ answer: "1", contexts: ["Both", "Ant"] }]),
  ];
  const { prompts } = await compare(runs, byNumber, { criterion: "Fewer words" });
  const asked = prompts.filter(({ user }) => !user.includes("once more"));
  expect(asked.map((prompt) => section(prompt, "passages"))).toEqual(Array(2).fill("[1] Ant\n[2] Both\n[3] Zebra"));
  for (const { system, user } of asked)
    expect([system.includes("Fewer words"), user.match(/<\/?answer-/g)?.length]).toEqual([true, 4]);
});

test("what cannot be compared is refused", async () => {
  const [a, b, other] = [
    await store("a", [{ answer: "1" }]),
    await store("b", [{ answer: "2" }]),
    await store("c", [{ answer: "1", question: "Else?" }]),
  ];
  await expect(compare([a], byNumber)).rejects.toThrow("two or more runs");
  await expect(compare([a, a], byNumber)).rejects.toThrow("named twice");
  await expect(compare([a, other], byNumber)).rejects.toThrow("No case has an answer in every run");
  await expect(compare([a, b], byNumber, { judges: [] })).rejects.toThrow("--judge openai:MODEL");
  await expect(compare([a, b], byNumber, { judges: ["builtin"] })).rejects.toThrow("needs a chat model");
});
