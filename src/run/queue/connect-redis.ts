import type { Redis } from "ioredis";
import { InputError, messageOf, RunStoppedError } from "../../errors.js";
import { rememberSecret } from "../../text/redact.js";

export interface QueueLink {
  bullmq: typeof import("bullmq");
  redis: Redis;
}

/** Loads the optional packages and connects. A server that is not there is an error at once; a later break is waited out. */
export async function connectRedis(url: string): Promise<QueueLink> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError("--queue: expected an address such as redis://localhost:6379.");
  }
  const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch(() => {
    throw new InputError("--queue needs two more packages: npm install bullmq ioredis");
  });
  const password = process.env.RAGTRIAGE_REDIS_PASSWORD;
  rememberSecret(password);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, ...(password ? { password } : {}) });
  let problem: unknown;
  redis.on("error", (error) => {
    problem = error;
  });
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    const message = `Redis at ${new URL(url).host} cannot be used: ${messageOf(problem ?? error)}`;
    throw /WRONGPASS|NOAUTH/.test(message) ? new InputError(message) : new RunStoppedError(message);
  }
  return { bullmq, redis };
}
