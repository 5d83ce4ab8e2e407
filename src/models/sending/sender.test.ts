import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { describe, expect, test } from "vitest";
import {
  AT_ONCE,
  countingCall,
  fails,
  okRequest,
  says,
  scriptedModel,
  testHub,
} from "../../../testing/mock-judge/scripted-model.js";
import { InputError, RunStoppedError, stopsTheRun } from "../../errors.js";
import { plainCall } from "../call.js";

const OK = says({ ok: true });
const many = (count, ask) => Array.from({ length: count }, (_, index) => ask(`question ${index}`));
const failures = async (asked) => (await Promise.allSettled(asked)).map((outcome) => outcome.reason);

describe("a passing fault is tried again", () => {
  test.each([
    ["a 429 with no hint", fails(429, "Slow down; see your billing page")],
    ["a 500", fails(500, "Oops")],
    ["a 402 that names a wait", fails(402, "Credit is held by requests in flight", AT_ONCE)],
    ["an error inside a 200", { error: { code: 502, message: "Upstream failed" } }],
    ["a reply that the server gave up on", says({ ok: false }, { finish_reason: "insufficient_system_resource" })],
  ])("%s", async (_name, fault) => {
    const { ask } = await scriptedModel((_, index) => (index === 0 ? fault : OK));
    const call = countingCall();
    expect(await ask("q", call)).toEqual({ ok: true });
    expect(call.usage.requests).toBe(2);
  });

  test("a connection that drops in the middle of the reply", async () => {
    const { ask } = await scriptedModel((_, index, response) =>
      index > 0 ? OK : void response.write('{"cho', () => response.destroy()),
    );
    expect(await ask()).toEqual({ ok: true });
  });

  test("Qwen's insufficient_quota, which is only throttling", async () => {
    const quota = fails(429, { code: "insufficient_quota", message: "Allocated quota exceeded" }, AT_ONCE);
    const { ask } = await scriptedModel((_, index) => (index === 0 ? quota : OK), { model: "qwen:qwen-plus" });
    expect(await ask()).toEqual({ ok: true });
  });

  test.each([
    [{ "retry-after": "1" }, 1000],
    [{ "retry-after-ms": "600", "retry-after": "9999" }, 600],
  ])("no sooner than %j asks", async (headers, wait) => {
    const { ask, seen } = await scriptedModel((_, index) => (index === 0 ? fails(429, "Wait", headers) : OK));
    await ask();
    expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(wait);
  });
});

describe("deadlines", () => {
  test("end a reply that trickles for ever", async () => {
    const { ask } = await scriptedModel(
      (_, index, response) => {
        if (index > 0) return OK;
        const timer = setInterval(() => response.write("\n"), 20);
        response.on("close", () => clearInterval(timer));
      },
      { timeoutSeconds: 1 },
    );
    expect(await ask()).toEqual({ ok: true });
  });

  test("lower the concurrency until a server with one slot keeps up", async () => {
    const slot = new PQueue({ concurrency: 1 });
    const { ask, hub } = await scriptedModel(() => slot.add(() => sleep(100, OK)), {
      timeoutSeconds: 1,
      concurrency: 16,
    });
    expect(await Promise.all(many(24, ask))).toHaveLength(24);
    expect(hub.endpoints()["judge-prod"].lowestConcurrency).toBeLessThanOrEqual(4);
  });

  test("do not count the wait for a slot", async () => {
    const { ask, seen } = await scriptedModel(() => sleep(150, OK), { timeoutSeconds: 1.5, concurrency: 1 });
    await Promise.all(many(12, ask));
    expect(seen).toHaveLength(12);
  });

  test("an aborted call ends with the caller's reason", async () => {
    const controller = new AbortController();
    const { ask } = await scriptedModel(() => controller.abort(new Error("Ctrl-C")));
    expect(new Set((await failures(many(20, (text) => ask(text, plainCall(controller.signal))))).map(String))).toEqual(
      new Set(["Error: Ctrl-C"]),
    );
  });
});

describe("limits", () => {
  test("a server that allows five requests in a window serves every call", async () => {
    const served = [];
    const { ask } = await scriptedModel(
      ({ at }) =>
        served.filter((time) => at - time < 200).length >= 5 ? fails(429, "Too many") : served.push(at) && OK,
      { concurrency: 16 },
    );
    expect(await Promise.all(many(40, ask))).toHaveLength(40);
  });

  test("concurrency falls on a 429 and recovers", async () => {
    let inFlight = 0;
    const peaks = [];
    const { ask, hub } = await scriptedModel(async (_, index) => {
      if (index < 8) return fails(429, "Too many", AT_ONCE);
      peaks.push(++inFlight);
      await sleep(100);
      inFlight--;
      return OK;
    });
    await Promise.all(many(60, ask));
    expect(hub.endpoints()["judge-prod"].lowestConcurrency).toBeLessThan(8);
    expect(Math.max(...peaks)).toBe(8);
  });

  test.each([[{ requestsPerMinute: 600 }], [{ tokensPerMinute: 110 * 600 }]])(
    "%j spreads the requests out",
    async (limit) => {
      const { ask, seen } = await scriptedModel(() => OK, { ...limit, concurrency: 1 });
      const start = performance.now();
      await Promise.all(many(6, ask));
      expect(seen[5].at - start).toBeGreaterThanOrEqual(495);
    },
  );
});

test("a shared pace takes the place of the process's own", async () => {
  const booked = [];
  const pace = async (_model, milliseconds) => booked.push(milliseconds) && 0;
  const { ask } = await scriptedModel(() => OK, { requestsPerMinute: 2 }, { pace });
  await Promise.all(many(3, ask));
  expect(booked).toEqual([30_000, 30_000, 30_000]);
});

describe("the run stops, queued calls and all", () => {
  test.each([
    [InputError, "Incorrect API key provided", fails(401, "Incorrect API key provided")],
    [InputError, "API key not valid", fails(400, [{ error: { message: "API key not valid" } }])],
    [InputError, "The deployment does not exist", fails(404, "The deployment does not exist")],
    [InputError, "Model Not Exist", fails(400, "Model Not Exist")],
    [InputError, "HTTP 307", fails(307, "Moved", { location: "/elsewhere" })],
    [
      RunStoppedError,
      "Check your plan",
      fails(429, { type: "insufficient_quota", code: null, message: "Check your plan" }),
    ],
    [RunStoppedError, "Insufficient Balance", fails(402, "Insufficient Balance")],
    [RunStoppedError, "good standing", fails(400, { code: "Arrearage", message: "Not in good standing" })],
    [RunStoppedError, "60 minutes", fails(429, "Daily limit", { "retry-after": "3600" })],
  ])("%o: %s", async (Kind, words, failure) => {
    const { ask, seen } = await scriptedModel(() => failure, { concurrency: 4 });
    for (const error of [...(await failures(many(30, ask))), ...(await failures([ask("later")]))]) {
      expect(error).toBeInstanceOf(Kind);
      expect(error.message).toContain(words);
    }
    expect(seen.length).toBeLessThanOrEqual(4);
  });

  test("on a field of the user's that every request is rejected for", async () => {
    const { ask } = await scriptedModel(() => fails(422, "Unknown field: seed"), { body: { seed: 1 } });
    await expect(ask()).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining("Unknown field: seed"),
    });
  });

  test("on an endpoint that goes down and stays down", async () => {
    const { ask } = await scriptedModel((_, index) => (index < 5 ? OK : fails(503, "Overloaded", AT_ONCE)));
    const errors = (await failures(many(30, ask))).filter(Boolean);
    expect(errors).toHaveLength(25);
    for (const error of errors)
      expect(error).toMatchObject({ name: "RunStoppedError", message: expect.stringContaining("Overloaded") });
  });

  test("on an endpoint that never answers", async () => {
    const { ask } = await scriptedModel(() => undefined, { timeoutSeconds: 0.1 });
    for (const error of await failures(many(50, ask))) expect(error).toBeInstanceOf(RunStoppedError);
  });

  test("on a port where nothing listens any more", async () => {
    const server = createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    await new Promise((resolve) => server.close(resolve));
    const model = await testHub().chat({ model: "m", url });
    await expect(model.structured(okRequest(), plainCall())).rejects.toMatchObject({
      name: "RunStoppedError",
      message: expect.stringContaining("ECONNREFUSED"),
    });
  });
});

test.each([
  fails(500, "Cannot digest this", AT_ONCE),
  fails(400, "Cannot digest this"),
  fails(400, { code: "content_filter", message: "Cannot digest this" }),
])("a request that always gets a $status fails alone", async (failure) => {
  const { ask, hub } = await scriptedModel(({ text }) => (text.includes("poison") ? failure : OK));
  const [error] = await failures([ask("poison")]);
  expect(error.message).toMatch(/^judge-prod: .*Cannot digest this$/);
  expect(stopsTheRun(error)).toBe(false);
  expect(await ask()).toEqual({ ok: true });
  expect(hub.endpoints()["judge-prod"].structuredOutput).toBe("json_schema");
});
