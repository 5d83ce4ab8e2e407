import { afterEach, expect, test, vi } from "vitest";
import { retryAfter } from "./retry-after.js";

afterEach(() => vi.useRealTimers());

test.each([
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "0.5" }, 500],
  [{ "retry-after": "1", "retry-after-ms": "250" }, 250],
  [{ "retry-after": "Mon, 01 Jan 2024 00:00:30 GMT" }, 30_000],
  [{ "retry-after": "Sun, 31 Dec 2023 23:00:00 GMT" }, undefined],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("%j asks for %s ms", (headers, milliseconds) => {
  vi.useFakeTimers({ now: Date.UTC(2024, 0, 1) });
  expect(retryAfter(headers)).toBe(milliseconds);
  expect(retryAfter(new Headers(headers))).toBe(milliseconds);
});
