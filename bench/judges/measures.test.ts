import { expect, test } from "vitest";
import { auroc, balancedAccuracy, calibrationError, f1 } from "./measures.js";

const predictions = [
  [true, 0.9],
  [true, 0.4],
  [false, 0.6],
  [false, 0.4],
  [false, 0.1],
].map(([positive, score]) => ({ row: { positive }, score, flagged: score > 0.5, confidence: 0.75 }));

test("the measures follow their definitions", () => {
  expect(balancedAccuracy(predictions)).toBeCloseTo((1 / 2 + 2 / 3) / 2);
  expect(f1(predictions)).toBeCloseTo(1 / 2);
  // Of six pairs, four are in order and one is a tie.
  expect(auroc(predictions)).toBeCloseTo(4.5 / 6);
  expect(calibrationError(predictions)).toBeCloseTo(0.75 - 3 / 5);
});
