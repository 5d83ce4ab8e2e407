import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RunStoppedError } from "../errors.js";
import { plainCall } from "../models/call.js";
import { guardConnection } from "./guard-connection.js";

const query = { question: "q", history: [] };
const never = () => new Promise(() => {});
const guard = (send, concurrency = 1) =>
  guardConnection({ name: "the system", obeysK: true, send }, { concurrency, timeoutSeconds: 1 });

async function settle(promises) {
  const outcomes = Promise.allSettled(promises);
  await vi.runAllTimersAsync();
  return (await outcomes).map((outcome) => outcome.reason ?? outcome.value);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("holds the limit, and counts the wait for a slot in neither the deadline nor the latency", async () => {
  let inFlight = 0;
  let most = 0;
  const send = guard(async () => {
    most = Math.max(most, ++inFlight);
    await new Promise((resolve) => setTimeout(resolve, 800));
    inFlight--;
    return "ok";
  }, 2);
  const latencies = [];
  const call = { ...plainCall(), recordLatency: (milliseconds) => latencies.push(milliseconds) };
  expect(await settle(Array.from({ length: 6 }, () => send(query, call)))).toEqual(Array(6).fill("ok"));
  expect(most).toBe(2);
  expect(latencies).toEqual(Array(6).fill(800));
});

test("gives up on a call that ignores its signal, and goes on to the next", async () => {
  const user = vi.fn().mockImplementationOnce(never).mockResolvedValue("ok");
  const send = guard(user);
  const [first, second] = await settle([send(query, plainCall()), send(query, plainCall())]);
  expect(first.message).toContain("the system gave no reply in 1 s");
  expect(user.mock.calls[0][1].signal.aborted).toBe(true);
  expect(second).toBe("ok");
});

test("stops the run when nothing answers any more", async () => {
  const user = vi.fn(never);
  const send = guard(user);
  const outcomes = await settle(Array.from({ length: 50 }, () => send(query, plainCall())));
  expect(outcomes.at(-1)).toBeInstanceOf(RunStoppedError);
  expect(user).toHaveBeenCalledTimes(10);
});

test("sends nothing more once the run is cancelled", async () => {
  const user = vi.fn(never);
  const send = guard(user);
  const run = new AbortController();
  const calls = [send(query, plainCall(run.signal)), send(query, plainCall(run.signal))];
  run.abort(new Error("cancelled"));
  expect((await settle(calls)).map((error) => error.message)).toEqual(["cancelled", "cancelled"]);
  expect(user).toHaveBeenCalledTimes(1);
});
