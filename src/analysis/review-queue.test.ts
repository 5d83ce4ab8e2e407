import { expect, it } from "vitest";
import { reviewPriority, reviewQueue } from "./review-queue.js";

it("ranks disagreement above doubt, and doubt above certainty", () => {
  const priority = (answer, cause) => reviewPriority({ evidence: { answer }, diagnosis: { cause } });
  expect(priority({})).toBe(0);
  expect(priority({ confidence: 0.75 })).toBe(0.25);
  expect(priority({ disagreement: 1 / 3 })).toBe(1);
  expect(priority({ cascade: { auditAgreed: false } })).toBe(1);
  expect(priority({}, "broke_rule")).toBe(1);
  expect(priority(undefined, "broke_rule")).toBe(0);
});

it("mixes the telling cases into a random order that does not depend on them", () => {
  const items = Object.entries({ e: 1, c: 0, a: 0, d: 0.3, b: 0 }).map(([draw, priority]) => ({ draw, priority }));
  const { queue, sample } = reviewQueue(items);
  expect([queue, sample].map((order) => order.map(({ draw }) => draw).join(""))).toEqual(["eadbc", "abcde"]);
});
