import { expect, test } from "vitest";
import { loopbackServer } from "../../../testing/loopback-server.js";
import { sendEvents } from "../../../testing/send-events.js";
import { systemFor } from "../../../testing/systems.js";

async function streamed(events, settings = {}) {
  const url = await loopbackServer((_body, response) => sendEvents(response, events));
  return (await systemFor({ url, ...settings }))("q");
}

const texts = (...pieces) => pieces.map((text) => ({ text }));

test.each([
  ["pieces", texts("年假", "十天", "。"), "年假十天。"],
  ["pieces that repeat", texts("1", "1"), "11"],
  ["pieces that begin alike", texts("1", "10"), "110"],
  ["bare tokens", ["It", " is ", "42", "[1]", "[DONE]"], "It is 42[1]"],
  [
    "JSON strings",
    [
      ["metadata", { run_id: "r" }],
      ["data", '"Ten"'],
      ["data", '" days"'],
      ["end", ""],
    ],
    "Ten days",
  ],
  ["the answer so far", texts("Ten", "Ten days", "Ten days a", "Ten days [1] a year"), "Ten days [1] a year"],
  ["the whole answer again at the end", [...texts("Ten", " days"), { type: "done", answer: "Ten days" }], "Ten days"],
  ["reasoning and status", [{ type: "thinking", content: "Hm" }, ["status", "Searching"], { content: "Ten" }], "Ten"],
])("joins a stream of %s", async (_name, events, answer) => {
  expect(await streamed(events)).toEqual({ answer });
});

test("the stream setting overrides what the pieces look like", async () => {
  expect(await streamed(texts("1", "10"), { stream: "cumulative" })).toEqual({ answer: "10" });
  expect(await streamed(texts("a", "ab", "abc"), { stream: "delta" })).toEqual({ answer: "aababc" });
});

test("takes passages from any event, even after the end mark, and each once", async () => {
  const contexts = [{ id: "a", text: "A" }];
  const events = [
    ["sources", contexts],
    { token: "Yes" },
    "[DONE]",
    { contexts: [...contexts, { id: "b", text: "B" }] },
  ];
  expect(await streamed(events)).toEqual({ answer: "Yes", contexts: [...contexts, { id: "b", text: "B" }] });
});

test.each([
  [[...texts("Half"), ["error", "model overloaded"]], "model overloaded"],
  [[...texts("Half"), { error: { message: "model overloaded" } }], "model overloaded"],
  [[...texts("Half"), '{"text": "an ans'], "cut short"],
  [[{ piece: "Ten" }], "set paths.answer"],
])("never grades a stream that failed: %j", async (events, message) => {
  await expect(streamed(events)).rejects.toThrow(message);
});

test("never grades a stream whose connection broke", async () => {
  const url = await loopbackServer((_body, response) => {
    response.write('data: {"text":"Half"}\n\n', () => response.destroy());
  });
  await expect((await systemFor(url))("q")).rejects.toThrow("broke");
});

test.each([
  ["application/x-ndjson", '{"response":"Ten"}\n{"response":" days"}\n'],
  ["text/plain; charset=utf-8", "Ten days"],
])("reads %s", async (type, body) => {
  const url = await loopbackServer((_body, response) => response.setHeader("content-type", type).end(body));
  expect(await (await systemFor(url))("q")).toEqual({ answer: "Ten days" });
});
