import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runPipeline } from "../../testing/run-pipeline.js";
import { describeSettings } from "./describe-settings.js";

test.each([
  { body: { access_token: "hush-1" } },
  { body: { auth: { "api-key": "hush-2", clientSecret: "hush-3" } } },
  { body: { accessKeyId: "hush-4", credentials: ["hush-5"] } },
  { command: ["python", "rag.py", "--api-key", "hush-6", "--password=hush-7"] },
  { command: "API_TOKEN=hush-8 python rag.py --secret 'hush-9 hush-10'" },
])("a secret in %j is not stored", (system) => {
  expect(JSON.stringify(describeSettings({ system }))).not.toMatch(/hush/);
});

test("what only sounds like a secret is stored, so that a change to it is seen", () => {
  const settings = {
    generator: { max_tokens: 200, tokensPerMinute: 9, apiKeyEnv: "MY_KEY", command: ["rag", "--max-tokens", "9"] },
    thresholds: { secret: 1, no_password: 1 },
  };
  expect(describeSettings(settings)).toEqual(settings);
});

test("an object counts by its class and its model, and by nothing that may be a key", () => {
  class Chat {
    apiKey = "hush";
    constructor(readonly model) {}
  }
  const [first, second] = ["small", "large"].map((model) => describeSettings({ generator: new Chat(model) }));
  expect(first).not.toEqual(second);
  expect(JSON.stringify(first)).not.toMatch(/hush/);
});

test("the declared versions are stored without their passwords", async () => {
  const dataset = [{ question: "Why?", relevantIds: ["a"], contexts: [] }];
  const { dir } = await runPipeline({ dataset, versions: { index: "postgres://me:hush@db/v3" } });
  expect(readFileSync(join(dir, "run.json"), "utf8")).not.toMatch(/hush/);
});
