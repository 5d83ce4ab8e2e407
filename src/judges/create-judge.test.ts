import { expect, onTestFinished, test } from "vitest";
import { startMockJudge } from "../../testing/mock-judge/start-mock-judge.js";
import { tempDir } from "../../testing/temp-dir.js";
import { parseInput } from "../errors.js";
import { plainCall } from "../models/call.js";
import { createModelHub } from "../models/model-hub.js";
import { createJudge } from "./create-judge.js";
import { judgeSpecSchema } from "./judge-spec.js";

const COPIED = {
  question: "How long do refunds take?",
  history: [],
  passages: ["Refunds take five days."],
  sentences: ["Refunds take five days."],
};

async function judgeFrom(spec) {
  const mock = await startMockJudge();
  const models = createModelHub({ cacheDir: tempDir() });
  onTestFinished(() => Promise.all([models.close(), mock.close()]));
  const judge = await createJudge(parseInput(judgeSpecSchema, spec, "judge"), {
    models,
    baseDir: ".",
    judgeUrl: mock.url,
  });
  return { judge, requests: mock.requests };
}

test("a cascade over the rules sends no request for a copied answer", async () => {
  const { judge, requests } = await judgeFrom({ cascade: ["builtin", "openai:strong"], audit: 0 });
  expect(await judge.answer(COPIED, plainCall())).toMatchObject({ judge: "builtin" });
  expect(requests).toEqual([]);
});

test("only a lower tier is asked for its token probabilities", async () => {
  const { judge, requests } = await judgeFrom({ cascade: ["openai:small", "openai:strong"], audit: 1 });
  await judge.answer(COPIED, plainCall());
  const asked = requests.map(({ body }) => [body.model, body.logprobs ?? false]);
  expect(asked).toEqual([
    ["small", true],
    ["strong", false],
  ]);
});

test("each repeat is a request, and each is cached", async () => {
  const { judge, requests } = await judgeFrom({ panel: ["openai:small"], repeats: 3 });
  expect(await judge.answer(COPIED, plainCall())).toMatchObject({
    disagreement: 0,
    claims: [{ verdict: "supported" }],
  });
  await judge.answer(COPIED, plainCall());
  expect(requests).toHaveLength(3);
});

test.each(["builtin", "local", { cascade: ["builtin", { panel: ["builtin", "local:acme/nli"] }] }])(
  "an address is refused for %j, which asks no chat model",
  (spec) => expect(judgeFrom(spec)).rejects.toThrow("--judge-url needs a model"),
);

test.each([
  [{ cascade: ["builtin"] }, "cascade: list at least two judges"],
  [{ cascade: ["builtin", "local"], minConfidence: 80 }, "minConfidence: Too big"],
  [{ cascade: ["builtin", "local"], treshold: 0.8 }, 'Unrecognized key: "treshold"'],
  [{ cascade: ["builtin", { model: "qwen", url: "localhost" }] }, "cascade.1.url: expected an address"],
  [{ panel: ["openai:small"] }, "a panel needs two votes or more"],
  [{ panel: ["builtin", "local"], vote: "mean" }, "vote: Invalid option"],
  [["builtin", "local"], "{ cascade: [...] }, { panel: [...] }"],
])("the mistake in %j is named", (spec, message) => {
  expect(() => parseInput(judgeSpecSchema, spec, "judge")).toThrow(message);
});
