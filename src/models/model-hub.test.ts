import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
import { ChatOpenAI } from "@langchain/openai";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import {
  AT_ONCE,
  countingCall,
  fails,
  okRequest,
  says,
  scriptedModel,
  scriptedServer,
  testHub,
} from "../../testing/mock-judge/scripted-model.js";
import { tempDir } from "../../testing/temp-dir.js";
import { asJudgeSpec } from "./as-judge-spec.js";
import { plainCall } from "./call.js";
import { DryRunSkip } from "./dry-run-skip.js";

const OK = says({ ok: true });
const askWith = async (spec, options = {}, request = okRequest(), call = plainCall()) =>
  (await (await testHub(options).chat(spec)).structured(request, call)).value;

afterEach(() => vi.unstubAllEnvs());

describe("the cache", () => {
  test("serves a second run, even one at the same time, and keeps repeats apart", async () => {
    const { url, seen } = await scriptedServer((_, index) => says({ ok: index % 2 === 0 }));
    const cacheDir = tempDir();
    const run = async () => {
      const values = [];
      for (const repeat of [0, 1, 2])
        values.push((await askWith({ model: "m", url }, { cacheDir }, okRequest(), countingCall({ repeat }))).ok);
      return values;
    };
    expect(await run()).toEqual([true, false, true]);
    expect(await run()).toEqual([true, false, true]);
    expect(seen).toHaveLength(3);
  });

  test("is keyed on the endpoint, model, parameters, prompt and schema, and not on the limits", async () => {
    const { url, seen } = await scriptedServer(() => OK);
    const options = { cacheDir: tempDir() };
    const spec = { model: "m", url };
    await askWith(spec, options);
    await askWith({ ...spec, model: "openai:m", concurrency: 2, timeoutSeconds: 9 }, options);
    expect(seen).toHaveLength(1);
    await askWith({ ...spec, url: `${url}/other` }, options);
    await askWith({ ...spec, model: "n" }, options);
    await askWith({ ...spec, body: { seed: 1 } }, options);
    await askWith(spec, options, okRequest("Another?"));
    await askWith(spec, options, { ...okRequest(), schema: z.object({ ok: z.literal(true) }) });
    await askWith(spec, { ...options, cache: false });
    await askWith(spec, options, okRequest(), countingCall({ fresh: true }));
    expect(seen).toHaveLength(8);
  });

  test("never holds an error", async () => {
    const { ask } = await scriptedModel((_, index) => (index < 8 ? says("no JSON") : OK));
    await expect(ask()).rejects.toThrow("no valid reply");
    expect(await ask()).toEqual({ ok: true });
  });

  test("identical requests in flight are paid once", async () => {
    const { ask, seen } = await scriptedModel(() => sleep(20, OK));
    const call = countingCall();
    await Promise.all([ask("q", call), ask("q", call), ask("q", call)]);
    expect(seen).toHaveLength(1);
    expect(call.usage).toMatchObject({ requests: 1, cacheHits: 2, promptTokens: 100 });
  });

  test("a shared request outlives the caller that gave up on it", async () => {
    const controller = new AbortController();
    const { ask } = await scriptedModel((_, index) => (index === 0 ? controller.abort() : OK));
    const [first, second] = await Promise.allSettled([ask("q", plainCall(controller.signal)), ask("q")]);
    expect([first.status, second.value]).toEqual(["rejected", { ok: true }]);
  });

  test("keeps what a local model computed", async () => {
    const hub = testHub();
    const compute = vi.fn(async () => [0.5]);
    for (const key of ["a", "a", "b"]) expect(await hub.cached(key, plainCall(), compute)).toEqual([0.5]);
    expect(compute).toHaveBeenCalledTimes(2);
  });
});

test("a dry run sends and writes nothing, estimates a miss and serves a hit", async () => {
  const { url, seen } = await scriptedServer(() => OK);
  const cacheDir = join(tempDir(), "cache");
  const options = { cacheDir, dryRun: true, prices: { m: { input: 1, output: 1 } } };
  const spec = { model: "m", url };
  const call = countingCall();
  await expect(askWith(spec, options, okRequest(), call)).rejects.toBeInstanceOf(DryRunSkip);
  expect(await (await testHub(options).chat(spec)).text(okRequest().messages, call)).toMatch(/\w\./);
  expect(await (await testHub(options).embeddings(spec)).embedQuery("q", call)).toHaveLength(1536);
  expect([seen.length, existsSync(cacheDir), call.usage.requests]).toEqual([0, false, 3]);
  expect(call.usage.cost).toBeCloseTo((call.usage.promptTokens + call.usage.completionTokens) / 1e6, 12);

  await askWith(spec, { cacheDir });
  expect(await askWith(spec, options, okRequest(), call)).toEqual({ ok: true });
  expect(call.usage).toMatchObject({ requests: 3, cacheHits: 1 });
});

describe("keys", () => {
  test("go only where they belong", async () => {
    const { url, seen } = await scriptedServer(() => OK);
    const variables = {
      OPENAI_API_KEY: "openai-key",
      OPENAI_BASE_URL: url,
      OPENAI_ORG_ID: "org-openai",
      OPENAI_CUSTOM_HEADERS: "x-team: openai",
      OWN: "own-key",
    };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    vi.stubEnv("RAGTRIAGE_JUDGE_API_KEY", undefined);
    await askWith(asJudgeSpec("openai:m", url));
    expect(JSON.stringify(seen[0].headers)).not.toMatch(/openai|authorization/i);

    vi.stubEnv("RAGTRIAGE_JUDGE_API_KEY", "judge-key");
    await askWith(asJudgeSpec("openai:m"));
    await askWith(asJudgeSpec("m", url));
    await askWith(asJudgeSpec({ model: "m", url, apiKeyEnv: "OWN" }));
    await askWith(asJudgeSpec({ model: "m", url: `${url}/old`, apiKeyEnv: "OWN" }, url));
    await askWith({ model: "openai:m", url });
    expect(seen.slice(1).map(({ headers }) => headers.authorization)).toEqual([
      "Bearer openai-key",
      "Bearer judge-key",
      "Bearer own-key",
      "Bearer judge-key",
      undefined,
    ]);
  });

  test("Azure's go to the resource that its variable names", async () => {
    const { url, seen } = await scriptedServer(() => OK);
    vi.stubEnv("AZURE_OPENAI_ENDPOINT", `${new URL(url).origin}/`);
    vi.stubEnv("AZURE_OPENAI_API_KEY", "azure-key");
    await askWith("azure:judge-prod");
    expect(seen[0]).toMatchObject({
      path: "/openai/v1/chat/completions",
      body: { model: "judge-prod" },
      headers: { authorization: "Bearer azure-key" },
    });
  });

  test("a missing one matters only at the first cache miss", async () => {
    const { url } = await scriptedServer(() => OK);
    const [spec, options] = [{ model: "m", url, apiKeyEnv: "OWN" }, { cacheDir: tempDir() }];
    vi.stubEnv("OWN", "own-key");
    await askWith(spec, options);
    vi.stubEnv("OWN", undefined);
    expect(await askWith(spec, options)).toEqual({ ok: true });
    await expect(askWith(spec, options, okRequest("New?"))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining("OWN"),
    });
  });

  test("reach neither an error nor the record of the endpoint, though the server echoes them", async () => {
    const { url, seen } = await scriptedServer(({ headers, path }) =>
      fails(401, `${JSON.stringify(headers)} ${path} p%40ssword p@ssword`),
    );
    const hub = testHub();
    const model = await hub.chat({
      model: "m",
      url: `${url.replace("//", "//me:p%40ssword@")}?code=query-secret`,
      headers: { "Api-Key": "header-secret" },
    });
    const { message } = await model.structured(okRequest(), plainCall()).catch((error) => error);
    const basic = btoa("me:p@ssword");
    expect(seen[0]).toMatchObject({
      path: "/v1/chat/completions?code=query-secret",
      headers: { authorization: `Basic ${basic}`, "api-key": "header-secret" },
    });
    expect(message).toContain("refused the key");
    expect(message + JSON.stringify(hub.endpoints())).not.toMatch(new RegExp(`ssword|-secret|${basic}`));
  });
});

describe("LangChain models", () => {
  const chatOpenAi = (baseURL, fields = {}) =>
    new ChatOpenAI({ model: "gpt-x", apiKey: "lc-secret-key", configuration: { baseURL }, ...fields });

  test("get our retries, usage and cache, which tells their settings apart", async () => {
    const { url, seen } = await scriptedServer((_, index) =>
      index === 0 ? fails(429, "Wait", AT_ONCE) : says('```json\n{"ok":true}\n```'),
    );
    const options = { cacheDir: tempDir() };
    const call = countingCall();
    const used = chatOpenAi(url);
    for (const model of [used, used, chatOpenAi(url, { apiKey: "another-key" })])
      expect(await askWith(model, options, okRequest(), call)).toEqual({ ok: true });
    expect(call.usage).toMatchObject({ requests: 2, cacheHits: 2, promptTokens: 100, completionTokens: 10 });
    await askWith(chatOpenAi(url, { topP: 0.5 }), options);
    await askWith(chatOpenAi(`${url}/other`), options);
    expect(seen).toHaveLength(4);
  });

  test("stop the run on a wrong key, without showing it", async () => {
    const { url } = await scriptedServer(() => fails(401, "Bad key lc-secret-key"));
    await expect(askWith(chatOpenAi(url))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining("Bad key [redacted]"),
    });
  });

  test("send nothing to LangSmith", async () => {
    const langSmith = await scriptedServer(() => ({}));
    const { url } = await scriptedServer(() => OK);
    const variables = {
      LANGSMITH_TRACING: "true",
      LANGCHAIN_TRACING_V2: "true",
      LANGSMITH_ENDPOINT: langSmith.url,
      LANGSMITH_API_KEY: "k",
    };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    const handlers = [];
    const model = chatOpenAi(url);
    const generate = model._generate.bind(model);
    model._generate = (messages, options, run) => {
      handlers.push(...(run?.handlers ?? []));
      return generate(messages, options, run);
    };
    await askWith(model);
    await awaitAllCallbacks();
    expect([handlers, langSmith.seen]).toEqual([[], []]);
  });

  test("that do not name their model are never cached", async () => {
    const options = { cacheDir: tempDir() };
    for (const ok of [true, false])
      expect(await askWith({ invoke: async () => ({ content: JSON.stringify({ ok }) }) }, options)).toEqual({ ok });
  });

  test("are built for a provider with no preset", async () => {
    const { url, seen } = await scriptedServer(() => OK);
    const body = {
      azureOpenAIApiKey: "azure-key",
      azureOpenAIEndpoint: new URL(url).origin,
      azureOpenAIApiDeploymentName: "d",
      azureOpenAIApiVersion: "1",
    };
    expect(await askWith({ model: "azure_openai:d", body })).toEqual({ ok: true });
    expect(seen[0].path).toBe("/openai/deployments/d/chat/completions?api-version=1");
  });

  test.each([
    ["gpt-4o", "names no known provider"],
    ["opnai:gpt-4o", "names no known provider"],
    ["openai:", "names no model"],
    ["cerebras:m", "@langchain/cerebras"],
  ])("%s is refused with the fix", async (spec, words) => {
    await expect(testHub().chat(spec)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(words),
    });
  });
});
