import { describe, expect, test } from "vitest";
import {
  AT_ONCE,
  countingCall,
  fails,
  okRequest,
  says,
  scriptedModel,
} from "../../../testing/mock-judge/scripted-model.js";
import { plainCall } from "../call.js";

const OK = says({ ok: true });
const HELLO = [{ role: "user", content: "Hello" }];

describe("parameters", () => {
  test("a model of any name gets a strict schema, temperature 0 and nothing else", async () => {
    const { ask, seen } = await scriptedModel(() => OK);
    await ask("押金五十元");
    const schema = {
      type: "object",
      properties: { ok: { type: "boolean" } },
      required: ["ok"],
      additionalProperties: false,
    };
    expect(seen[0].body).toEqual({
      model: "judge-prod",
      messages: [{ role: "user", content: "押金五十元" }],
      temperature: 0,
      response_format: { type: "json_schema", json_schema: { name: "ok", strict: true, schema } },
    });
  });

  test.each([
    ["json_object", ["json_schema"], "This response_format type is unavailable now"],
    ["prompt", ["json_schema", "json_object"], "Bad request"],
  ])("structured output steps down to %s, once", async (mode, refused, message) => {
    const { ask, seen, hub } = await scriptedModel(({ body }) =>
      refused.includes(body.response_format?.type) ? fails(400, message) : OK,
    );
    await ask("one");
    await ask("two");
    expect(seen).toHaveLength(refused.length + 2);
    expect(seen.at(-1).text).toMatch(/JSON.*\n.*"ok":\{"type":"boolean"\}/);
    expect(seen.at(-1).body.temperature).toBe(0);
    expect(hub.endpoints()["judge-prod"].structuredOutput).toBe(mode);
  });

  test("a reasoning model's rejected parameters are dropped, remembered and recorded", async () => {
    const { model, seen, hub } = await scriptedModel(
      ({ body }) => {
        const param = ["temperature", "max_tokens", "logprobs"].find((name) => name in body);
        return param ? fails(400, { param, code: "unsupported_parameter", message: "Not with this model" }) : OK;
      },
      { maxTokens: 500 },
    );
    for (const text of ["one", "two"]) await model.structured({ ...okRequest(text), logprobs: true }, plainCall());
    expect(seen).toHaveLength(5);
    expect(Object.keys(seen[4].body).sort()).toEqual(["max_completion_tokens", "messages", "model", "response_format"]);
    expect(hub.endpoints()["judge-prod"].rejectedParameters).toEqual(["temperature", "max_tokens", "logprobs"]);
  });

  test.each([
    [
      "deepseek:deepseek-chat",
      { model: "deepseek-chat", thinking: { type: "disabled" }, response_format: { type: "json_object" } },
    ],
    ["qwen:qwen-plus", { model: "qwen-plus", enable_thinking: false }],
    ["ollama:qwen3:8b", { model: "qwen3:8b", temperature: 0, reasoning_effort: "none" }],
    ["vllm:Qwen/Qwen3-8B", { model: "Qwen/Qwen3-8B", chat_template_kwargs: { enable_thinking: false } }],
    ["qwen3:8b", { model: "qwen3:8b" }],
  ])("%s sends its preset's fields", async (model, fields) => {
    const { ask, seen } = await scriptedModel(() => OK, { model });
    await ask();
    expect(seen[0].body).toMatchObject(fields);
  });

  test("the user's body adds and removes fields", async () => {
    const { model, seen } = await scriptedModel(() => says("Hi"), { body: { temperature: null, seed: 7 } });
    await model.text(HELLO, plainCall());
    expect(seen[0].body).toEqual({ model: "judge-prod", messages: HELLO, seed: 7 });
  });
});

describe("replies", () => {
  test.each([
    ["reasoning in its own field", says({ ok: true }, { message: { reasoning_content: '{"ok":false}' } })],
    ["a draft before a lone closing tag", says('{"ok":false}</think>{"ok":true}')],
    ["a fence between remarks", says('Here you go:\n```json\n{"ok":true}\n```\nAnything else?')],
    ["an unfamiliar finish reason", says({ ok: true }, { finish_reason: "eos" })],
    [
      "content in parts",
      says(null, {
        message: {
          content: [
            { type: "thinking", thinking: [] },
            { type: "text", text: '{"ok":true}' },
          ],
        },
      }),
    ],
  ])("%s is read at once", async (_name, reply) => {
    const { ask, seen } = await scriptedModel(() => reply);
    expect(await ask()).toEqual({ ok: true });
    expect(seen).toHaveLength(1);
  });

  test.each([
    ["an unclosed think block", says('<think>{"ok":false}')],
    ["JSON that is whole but hit the limit", says({ ok: false }, { finish_reason: "length" })],
    ["empty content", says(null)],
    ["a value outside the schema", says({ ok: "maybe" })],
  ])("%s is asked again", async (_name, reply) => {
    const { ask } = await scriptedModel((_, index) => (index === 0 ? reply : OK));
    expect(await ask()).toEqual({ ok: true });
  });

  test("the model is told what was wrong", async () => {
    const { ask, seen } = await scriptedModel((_, index) => (index === 0 ? says({ facts: [] }) : OK));
    await ask();
    expect(seen[1].text).toMatch(/could not be used: ok: .*boolean/);
  });

  test("faults of both kinds share eight attempts, and the error keeps the reply", async () => {
    const { ask, seen } = await scriptedModel((_, index) =>
      index % 2 ? says("I won't assess this.") : fails(500, "Oops", AT_ONCE),
    );
    await expect(ask()).rejects.toThrow(/no valid reply.*I won't assess this\./);
    expect(seen).toHaveLength(8);
  });

  test.each([
    [says(null, { message: { refusal: "I decline." } }), "I decline."],
    [says({ ok: true }, { finish_reason: "content_filter" }), "content filter"],
  ])("a refusal or a filter is an error, and is not asked again", async (reply, words) => {
    const { ask, seen } = await scriptedModel(() => reply);
    await expect(ask()).rejects.toThrow(words);
    expect(seen).toHaveLength(1);
  });

  test("a generator's cut answer is asked again, unless its own limit cut it", async () => {
    const script = (_, index) => (index === 0 ? says("Half", { finish_reason: "length" }) : says("Whole"));
    expect(await (await scriptedModel(script)).model.text(HELLO, plainCall())).toBe("Whole");
    expect(await (await scriptedModel(script, { maxTokens: 1 })).model.text(HELLO, plainCall())).toBe("Half");
  });

  // Each repeat is 7 tokens in English and 5 in Chinese, so each prompt just overflows a window of 4,096.
  test.each(["The library is closed on Mondays. ".repeat(600), "图书馆周一闭馆。".repeat(840)])(
    "a prompt that the server cut is an error, and a whole one is not",
    async (prompt) => {
      const reading = (prompt_tokens) => scriptedModel(() => says({ ok: true }, { usage: { prompt_tokens } }));
      await expect((await reading(2050)).ask(prompt)).rejects.toThrow("cut the prompt to 2050 tokens");
      expect(await (await reading(4211)).ask(prompt)).toEqual({ ok: true });
    },
  );
});

describe("cost", () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 100, prompt_cache_hit_tokens: 600 };

  test.each([
    [{}, null],
    [{ "deepseek-chat": { input: 2, output: 8 } }, 0.0028],
    [{ "deepseek:deepseek-chat": { input: 2, output: 8, cachedInput: 0.5 } }, 0.0019],
  ])("with prices %j is %s", async (prices, cost) => {
    const { ask } = await scriptedModel(
      () => says({ ok: true }, { usage }),
      { model: "deepseek:deepseek-chat" },
      { prices, currency: "CNY" },
    );
    const call = countingCall();
    await ask("q", call);
    expect(call.usage).toEqual({ requests: 1, cacheHits: 0, promptTokens: 1000, completionTokens: 100, cost });
  });

  test("a server that gives no counts gets estimates, marked as such", async () => {
    const { ask, hub } = await scriptedModel(() => says({ ok: true }, { usage: null }));
    const call = countingCall();
    await ask("word ".repeat(400), call);
    expect(call.usage.promptTokens).toBeGreaterThan(400);
    expect(hub.endpoints()["judge-prod"].tokensEstimated).toBe(true);
  });

  test("the cap counts what was spent before, is not passed, and loses no paid reply", async () => {
    // Each reply costs 1, and is estimated at a little more.
    const options = { prices: { "judge-prod": { input: 0, output: 1e6 / 190 } }, maxCost: 10.5, spent: 4 };
    const { ask, seen } = await scriptedModel(
      () => says({ ok: true }, { usage: { prompt_tokens: 9, completion_tokens: 190 } }),
      {},
      options,
    );
    const outcomes = await Promise.allSettled(Array.from({ length: 20 }, (_, index) => ask(`q${index}`)));
    expect(seen).toHaveLength(6);
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(6);
    expect(outcomes.at(-1).reason).toMatchObject({
      name: "RunStoppedError",
      message: expect.stringContaining("10.5 USD"),
    });
  });

  test("a cap without a price is refused", async () => {
    await expect(scriptedModel(() => OK, {}, { maxCost: 1 })).rejects.toThrow("maxCost needs the price of judge-prod");
  });
});
