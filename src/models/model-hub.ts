import { fingerprint } from "../text/fingerprint.js";
import { redactSecrets } from "../text/redact.js";
import { Memo } from "./cache/memo.js";
import { hasModelCache, type ModelCache, openModelCache } from "./cache/model-cache.js";
import type { Call } from "./call.js";
import { createChatClient } from "./chat/chat-client.js";
import { Completer } from "./chat/completer.js";
import type { ChatClient, EmbeddingClient } from "./clients.js";
import { type Connection, connectChat, connectEmbeddings } from "./connection/connect.js";
import { createEmbeddingClient } from "./embeddings/embedding-client.js";
import { type ModelSettings, modelSettingsSchema, type Price } from "./model-settings.js";
import type { ChatModelSpec, EmbeddingsSpec } from "./model-spec.js";
import { Ledger } from "./sending/ledger.js";
import { Sender } from "./sending/sender.js";
import { Throttle } from "./sending/throttle.js";
import { withoutNulls } from "./without-nulls.js";

export interface ModelHubOptions extends Partial<ModelSettings> {
  cacheDir: string;
  /** Send nothing, and record the usage that the calls would have had. */
  dryRun?: boolean;
  /** What the run had cost before it was resumed. */
  spent?: number;
  /**
   * Holds the limits for each minute across processes. It books `milliseconds` at the end of the timeline that `model`
   * names, and returns the milliseconds until that booking starts.
   */
  pace?(model: string, milliseconds: number): Promise<number>;
}

/** The one door to model APIs. */
export interface ModelHub {
  chat(spec: ChatModelSpec): Promise<ChatClient>;
  embeddings(spec: EmbeddingsSpec): Promise<EmbeddingClient>;
  /** Keeps JSON that a model in this process was slow to compute. `key` must cover all that it depends on. */
  cached<Value>(key: unknown, call: Call, compute: () => Promise<Value>): Promise<Value>;
  /** What was learnt about each endpoint, by model name. */
  endpoints(): Record<string, Record<string, unknown>>;
  close(): Promise<void>;
}

interface Opened {
  connection: Connection<unknown>;
  sender: Sender;
  completer?: Completer;
}

const FREE: Price = { input: 0 };
/** A model in this process has one processor to work with, and may have to download itself first. */
const IN_PROCESS = { concurrency: 1, timeoutSeconds: 3600 };

export function createModelHub({ cacheDir, dryRun = false, spent = 0, pace, ...given }: ModelHubOptions): ModelHub {
  const settings = modelSettingsSchema.loose().parse(given);
  const ledger = new Ledger(settings, spent);
  const throttles = new Map<string, Throttle>();
  const opened: Opened[] = [];
  let cache: Promise<ModelCache> | undefined;

  /** A judge and a generator on the same model share its limits. */
  function throttleFor(connection: Connection<unknown>): Throttle {
    const { endpoint, model, options } = connection;
    const { concurrency = settings.concurrency, requestsPerMinute, tokensPerMinute } = options;
    const limits = { concurrency, requestsPerMinute, tokensPerMinute };
    const key = fingerprint([endpoint?.url ?? connection.fingerprint, model, limits]);
    const throttle = throttles.get(key) ?? new Throttle(limits, pace && ((milliseconds) => pace(key, milliseconds)));
    throttles.set(key, throttle);
    return throttle;
  }

  async function memoFor(connection: Pick<Connection<unknown>, "name" | "model" | "fingerprint">): Promise<Memo> {
    // An object that does not name its model could be handed another's replies.
    const isCached = settings.cache && connection.model !== undefined && (!dryRun || hasModelCache(cacheDir));
    if (isCached) cache ??= openModelCache(cacheDir);
    return new Memo(connection, isCached ? await cache : undefined);
  }

  return {
    async chat(spec) {
      const connection = await connectChat(spec);
      const price = ledger.priceOf(connection.name, connection.model, "chat");
      const sender = new Sender(connection, throttleFor(connection), ledger, price);
      const completer = new Completer(connection, sender);
      opened.push({ connection, sender, completer });
      return createChatClient({ connection, completer, sender, memo: await memoFor(connection), dryRun });
    },
    async embeddings(spec) {
      const found = connectEmbeddings(spec);
      const isLocal = !found.endpoint && found.name.startsWith("local:");
      const connection = isLocal ? { ...found, options: IN_PROCESS } : found;
      const price = isLocal ? FREE : ledger.priceOf(connection.name, connection.model, "embeddings");
      const sender = new Sender(connection, throttleFor(connection), ledger, price);
      opened.push({ connection, sender });
      return createEmbeddingClient({ connection, sender, memo: await memoFor(connection), dryRun });
    },
    async cached<Value>(request: unknown, call: Call, compute: () => Promise<Value>): Promise<Value> {
      const memo = await memoFor({ name: "local", model: "local", fingerprint: "local" });
      const key = memo.keyOf([request], call);
      const stored = memo.peek(key);
      if (typeof stored === "string") return JSON.parse(stored);
      const value = await compute();
      await memo.write(key, JSON.stringify(value));
      return value;
    },
    endpoints() {
      const learnt = new Map<string, Record<string, unknown>>();
      for (const each of opened)
        learnt.set(each.connection.name, { ...learnt.get(each.connection.name), ...describe(each) });
      return Object.fromEntries(learnt);
    },
    async close() {
      for (const { sender } of opened) sender.stop(new Error("The run has ended."));
      // A cache that could not be opened has already failed the call that needed it.
      await (await cache?.catch(() => undefined))?.close();
    },
  };
}

function describe({ connection, sender, completer }: Opened): Record<string, unknown> {
  const { lowestConcurrency, limits } = sender.throttle;
  return withoutNulls({
    url: connection.endpoint && redactSecrets(connection.endpoint.url),
    structuredOutput: completer?.hasStructuredReply ? completer.dialect.mode : undefined,
    rejectedParameters: completer?.dialect.dropped.length ? completer.dialect.dropped : undefined,
    lowestConcurrency: lowestConcurrency < limits.concurrency ? lowestConcurrency : undefined,
    tokensEstimated: sender.estimatedTokens || undefined,
  });
}
