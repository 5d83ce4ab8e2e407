import { afterEach, expect, test, vi } from "vitest";
import { loopbackServer } from "../../../testing/loopback-server.js";
import { deliver } from "./deliver.js";
import { resolveWebhook, webhookSchema } from "./webhook.js";

const TOKEN = "T0KEN-0123456789abcdef";
const OUTAGE = { event: "outage", pipeline: "support", language: "en", error: 'No reply to "Can I get a refund?"' };
const NO_WAITS = [0, 0, 0];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

async function receiver(settings, reply) {
  const requests = [];
  const origin = await loopbackServer((body, response, request) => {
    requests.push({ body: JSON.parse(body), query: new URL(request.url, origin).searchParams });
    return reply(response, requests.length, request);
  });
  vi.stubEnv("HOOK", `${origin}/send?access_token=${TOKEN}`);
  vi.stubEnv("SECRET", "SECdemo-secret");
  return { requests, webhook: resolveWebhook(webhookSchema.parse({ urlEnv: "HOOK", ...settings })) };
}

// The signatures below are from Python's hmac module, following each service's own example.
test("Feishu gets text, signed with the time in seconds", async () => {
  vi.setSystemTime(1_700_000_000_123);
  const { requests, webhook } = await receiver({ type: "feishu", secretEnv: "SECRET" }, () => ({ code: 0 }));
  expect(await deliver(webhook, OUTAGE)).toBeUndefined();
  expect(requests[0].body).toEqual({
    timestamp: "1700000000",
    sign: "CeX1I77s2eAjWI201qPO2QljNbRExRfaaWuDMV9NqtE=",
    msg_type: "text",
    content: { text: expect.stringContaining("ragtriage · support · outage") },
  });
});

test("DingTalk gets text, signed in the query with the time in milliseconds", async () => {
  vi.setSystemTime(1_700_000_000_123);
  const { requests, webhook } = await receiver({ type: "dingtalk", secretEnv: "SECRET" }, () => ({ errcode: 0 }));
  expect(await deliver(webhook, OUTAGE)).toBeUndefined();
  expect(Object.fromEntries(requests[0].query)).toEqual({
    access_token: TOKEN,
    timestamp: "1700000000123",
    sign: "hmmlKE1tANSne7MnT44d1tjX8cNsBbp6ATB/Uf1y49o=",
  });
  expect(requests[0].body).toEqual({ msgtype: "text", text: { content: expect.stringContaining("outage") } });
});

test("WeCom gets at most 2,048 bytes, cut between characters", async () => {
  const { requests, webhook } = await receiver({ type: "wecom", caseText: true }, () => ({ errcode: 0 }));
  await deliver(webhook, { ...OUTAGE, language: "zh", error: "退😀".repeat(1000) });
  const { content } = requests[0].body.text;
  expect(Buffer.byteLength(content)).toBeGreaterThan(2040);
  expect(Buffer.byteLength(content)).toBeLessThanOrEqual(2048);
  expect(content).toMatch(/评测中断.*[退😀]…$/su);
});

test.each(["slack", "feishu", "wecom"])("a user's text cannot mention anyone on %s", async (type) => {
  const { requests, webhook } = await receiver({ type }, () => ({ code: 0, errcode: 0 }));
  await deliver(webhook, { ...OUTAGE, pipeline: '<!channel> <at user_id="all"></at> <@all>' });
  expect(JSON.stringify(requests[0].body)).toContain("!channel");
  expect(JSON.stringify(requests[0].body)).not.toContain("<");
});

test.each([false, true])("an error, which may quote a case, is sent only when asked: %s", async (caseText) => {
  const { requests, webhook } = await receiver({ type: "json", caseText }, () => ({}));
  await deliver(webhook, OUTAGE);
  expect(requests[0].body).toMatchObject({ event: "outage", pipeline: "support", status: "inconclusive" });
  expect(JSON.stringify(requests[0].body).includes("refund")).toBe(caseText);
});

test.each([
  ["feishu", { code: 19021, msg: "sign match fail" }, "sign match fail"],
  ["dingtalk", { errcode: 310000, errmsg: "sign not match" }, "sign not match"],
  ["wecom", { errcode: 93000, errmsg: "invalid webhook url" }, "invalid webhook url"],
  ["wecom", "a sign-in page", "a sign-in page"],
])("a failure inside a 200 from %s is retried, then reported", async (type, reply, reason) => {
  const { requests, webhook } = await receiver({ type }, () => reply);
  expect(await deliver(webhook, OUTAGE, NO_WAITS)).toContain(reason);
  expect(requests).toHaveLength(4);
});

test("a dropped connection, a 429 and a 503 are retried until one attempt gets through", async () => {
  const { requests, webhook } = await receiver({ type: "slack" }, (response, count) =>
    count === 1 ? response.destroy() : response.writeHead([429, 503, 200][count - 2]).end("ok"),
  );
  expect(await deliver(webhook, OUTAGE, NO_WAITS)).toBeUndefined();
  expect(requests).toHaveLength(4);
});

test.each([302, 404])("a %i is reported at once, without the URL's token", async (status) => {
  const { requests, webhook } = await receiver({ type: "slack" }, (response) =>
    response.writeHead(status, { location: "/login" }).end(`no hook ${TOKEN}`),
  );
  expect(await deliver(webhook, OUTAGE, NO_WAITS)).toBe(`HTTP ${status} no hook [redacted]`);
  expect(requests).toHaveLength(1);
});

test("a missing or malformed URL is named by its variable alone", () => {
  const settings = webhookSchema.parse({ type: "slack", urlEnv: "HOOK" });
  expect(() => resolveWebhook(settings)).toThrow("the environment variable HOOK is not set");
  vi.stubEnv("HOOK", TOKEN);
  expect(() => resolveWebhook(settings)).toThrow(/^notify: HOOK must hold an http or https URL/);
});
