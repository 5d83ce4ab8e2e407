import { expect, test, vi } from "vitest";
import { tempDir } from "../../../testing/temp-dir.js";
import { InputError } from "../../errors.js";
import { evaluate } from "../evaluate.js";

const dataset = [
  { question: "Refund?", category: "faq", tags: ["money"] },
  { question: "Late again!", category: "Complaint", tags: ["delivery"] },
];

function pipeline(settings: object) {
  return { name: "shop", dataset, system: vi.fn(() => "Sorry."), ...settings };
}

const run = (given: object) => evaluate(given, { out: tempDir() });

test.each([
  [
    { categories: "complaints" },
    'its categories ["complaints"]. Correct or remove it. The dataset has categories: faq, Complaint.',
  ],
  [{ tags: "mony" }, 'its tags ["mony"]. Correct or remove it. The dataset has tags: money, delivery.'],
  [{ categories: "faq", tags: "delivery" }, 'its categories ["faq"] and tags ["delivery"].'],
])("a rule for %j is refused before the system is asked", async (scope, message) => {
  const given = pipeline({ rules: [{ name: "polite", contains: "sorry", ...scope }] });
  const error = await run(given).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(`polite applies to no case: none matches ${message}`);
  expect(given.system).not.toHaveBeenCalled();
});

test("a rule that matches only the last case runs, and a trial that stops before that case is not refused", async () => {
  const rules = [{ name: "polite", contains: "sorry", categories: ["complaint", "other"] }];
  expect((await run(pipeline({ rules }))).summary.metrics.polite).toMatchObject({ scored: 1, mean: 1 });
  expect((await run(pipeline({ rules, limit: 1 }))).summary.metrics.polite).toMatchObject({ scored: 0 });
});

test("a rubric is refused too, unless the run leaves it out", async () => {
  const settings = {
    judge: { invoke: async () => "" },
    rules: [{ contains: "sorry" }],
    rubrics: [{ use: "quality", tags: "vip" }],
  };
  await expect(run(pipeline(settings))).rejects.toThrow("quality applies to no case");
  expect((await run(pipeline({ ...settings, metrics: ["rules"] }))).summary.passRate).toBe(1);
});
