import type { Redis } from "ioredis";
import { PREFIX } from "./protocol.js";

// On Redis's own clock, so that the machines' clocks need not agree.
const BOOK = `
local time = redis.call("TIME")
local now = time[1] * 1000 + time[2] / 1000
local start = math.max(now, tonumber(redis.call("GET", KEYS[1]) or 0))
local finish = start + ARGV[1]
redis.call("SET", KEYS[1], string.format("%.3f", finish), "PX", math.ceil(math.max(finish - now, 0)) + 1000)
return math.ceil(start - now)`;

/** Holds a model's limits for each minute across all workers, by booking time on one timeline. */
export function sharedPace(redis: Redis): (model: string, milliseconds: number) => Promise<number> {
  return async (model, milliseconds) => Number(await redis.eval(BOOK, 1, `${PREFIX}:pace:${model}`, milliseconds));
}
