import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { parseReply } from "./parse-reply.js";

const schema = z.object({ ok: z.boolean(), why: z.string().optional() });

test.each([
  ['Here you go:\n```json\n{"ok":true}\n```\nHope that helps {smile}.', { ok: true }],
  ['<think>{"ok":false}</think>{"ok":true}', { ok: true }],
  ['{"ok":false}</think>{"ok":true}', { ok: true }],
  ['<think>perhaps {"ok": "no, wait</think>\n{"ok":true}', { ok: true }],
  [
    '```\n{"why":"it says </think> and <think> and }","ok":true}\n```',
    { ok: true, why: "it says </think> and <think> and }" },
  ],
  ['{"ok":true}\n{"ok":true}', { ok: true }],
  ['{"ok":"1"}', { ok: true }],
  ['{"ok":"No"}', { ok: false }],
])("reads %j", (content, value) => {
  expect(parseReply(content, { schema })).toMatchObject({ value });
});

test.each([
  "",
  "I won't assess this.",
  "no, no, yes",
  '{"facts":[]}',
  '{"ok":"maybe"}',
  "{'ok': true}",
  '{"ok":false,"ok":true}',
  '<think>{"ok":true}',
  '{"ok":true}</think>',
  '{"ok":true} or rather {"ok":false}',
  '{"ok":true} or rather {"ok":fal',
  '{"ok":true} or rather {"ok":"maybe"}',
  '{"all":[{"ok":true},{"ok"',
])("refuses %j", (content) => {
  expect(parseReply(content, { schema })).toHaveProperty("problem");
});

test("reads a rating from its field alone, and never clamps it", () => {
  const rating = { schema: z.object({ rating: z.int().min(0).max(10) }) };
  expect(parseReply('Between 1 and 5 this earns {"rating":"4"}', rating)).toMatchObject({ value: { rating: 4 } });
  expect(parseReply("Between 1 and 5 this earns 4", rating)).toHaveProperty("problem");
  expect(parseReply('{"rating":14}', rating)).toHaveProperty("problem");
});

// Nested, so that a fragment of a broken reply would itself be valid.
const tree = z.object({
  ok: z.boolean(),
  why: z.string(),
  get more() {
    return z.array(tree);
  },
});
const why = fc
  .array(fc.constantFrom("a", "押", " ", "{", "}", '"', "\\", "\n", "```", "<think>", "</think>"))
  .map((parts) => parts.join(""));
const leaf = fc.record({ ok: fc.boolean(), why, more: fc.constant([]) });
const replies = fc.record({ ok: fc.boolean(), why, more: fc.array(leaf, { maxLength: 3 }) });
const wrappers = fc.constantFrom(
  ["", ""],
  ["Sure:\n```json\n", "\n```"],
  ['<think>{"ok":false,"why":"draft","more":[]}</think>', ""],
);
const RUNS = { seed: 4, numRuns: 300 };

test("a whole reply is read as it was written, in any wrapping", () => {
  fc.assert(
    fc.property(replies, wrappers, (reply, [before, after]) => {
      expect(parseReply(before + JSON.stringify(reply) + after, { schema: tree })).toMatchObject({ value: reply });
    }),
    RUNS,
  );
});

test("no reply that is cut at any point yields a value", () => {
  fc.assert(
    fc.property(replies, wrappers, (reply, [before]) => {
      const whole = before + JSON.stringify(reply);
      return [...whole].every((_, length) => "problem" in parseReply(whole.slice(0, length), { schema: tree }));
    }),
    RUNS,
  );
});

test("no reply that has lost a piece yields a value, unless it is still JSON", () => {
  fc.assert(
    fc.property(replies, fc.nat(), fc.integer({ min: 1, max: 12 }), (reply, place, length) => {
      const whole = JSON.stringify(reply);
      const at = place % whole.length;
      const mangled = whole.slice(0, at) + whole.slice(at + length);
      const reading = parseReply(mangled, { schema: tree });
      if ("value" in reading) expect(reading.value).toEqual(tree.parse(JSON.parse(mangled)));
    }),
    { ...RUNS, numRuns: 5000 },
  );
});
