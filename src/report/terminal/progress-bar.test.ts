import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createProgressBar } from "./progress-bar.js";

function start(stream) {
  const written = [];
  return { written, bar: createProgressBar({ ...stream, write: (text) => written.push(text) }) };
}

describe("createProgressBar", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it("writes nothing to a pipe", () => {
    const { bar, written } = start({});
    bar.update(1, 2);
    bar.close();
    expect(written).toEqual([]);
  });

  it("draws a burst once, and then its last state", () => {
    const { bar, written } = start({ isTTY: true });
    for (let done = 0; done <= 500; done++) bar.update(done, 1000);
    vi.advanceTimersByTime(5000);
    expect(written).toEqual([`\r\x1b[K[${" ".repeat(24)}] 0/1000`, `\r\x1b[K[${"=".repeat(12).padEnd(24)}] 500/1000`]);
  });

  it("estimates a resumed run from the cases that it did itself", () => {
    const { bar, written } = start({ isTTY: true });
    bar.update(80, 100);
    vi.advanceTimersByTime(5000);
    bar.update(85, 100);
    expect(written.at(-1)).toMatch(/85\/100 {2}~15\.0 s$/);
  });

  it("fits a narrow terminal, and leaves nothing behind", () => {
    const { bar, written } = start({ isTTY: true, columns: 10 });
    bar.update(1, 2);
    bar.update(2, 2);
    bar.close();
    vi.advanceTimersByTime(5000);
    expect(written).toEqual(["\r\x1b[K[========", "\r\x1b[K"]);
  });
});
