import { describe, expect, it } from "vitest";
import { formatCost, formatDuration, formatInterval, formatMean, formatPercent, formatScore } from "./numbers.js";
import { counted, translator } from "./translator.js";

const t = translator("en");
const nothing = { mean: null, low: null, high: null, scored: 0, notApplicable: 3, errors: 0 };

describe("numbers in reports", () => {
  it("keeps 0 and 1 for what is exactly that", () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(formatScore)).toEqual(["0.00", "<.01", "0.50", ">.99", "1.00"]);
    expect([0, 0.001, 0.5, 0.999, 1].map(formatPercent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  });

  it("never shows a missing mean as a number", () => {
    expect(formatMean(nothing, t)).toBe("n/a");
    expect(formatMean({ ...nothing, errors: 1 }, t)).toBe("error");
    expect(formatInterval(nothing)).toBe("");
  });

  it("gives a narrow interval the digits to have a width", () => {
    expect(formatInterval({ low: 0.712, high: 0.908 })).toBe("0.71–0.91");
    expect(formatInterval({ low: 0.9981, high: 1 })).toBe("0.998–1.000");
    expect(formatInterval({ low: 0.999996, high: 1 })).toBe("0.999996–1.000000");
  });

  it("never shows an unknown or a small cost as zero", () => {
    expect([null, 0, 0.00002, 0.0123, 12.3].map((cost) => formatCost(cost, "CNY", t))).toEqual([
      "unknown",
      "0.00 CNY",
      "<0.0001 CNY",
      "0.0123 CNY",
      "12.30 CNY",
    ]);
  });

  it("picks a unit of time", () => {
    expect([0.01, 1.23, 999.7, 59_990, 3_725_000].map(formatDuration)).toEqual([
      "<0.1 ms",
      "1.2 ms",
      "1.0 s",
      "1 min 0 s",
      "1 h 2 min",
    ]);
  });

  it("counts", () => {
    expect([1, 2, 1_234_567].map((count) => counted(count, "case"))).toEqual(["1 case", "2 cases", "1,234,567 cases"]);
  });
});
