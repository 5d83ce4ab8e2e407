import { type Memo, recordHits } from "../cache/memo.js";
import type { Call } from "../call.js";
import type { EmbeddingClient } from "../clients.js";
import type { Connection } from "../connection/connect.js";
import type { Embedded, EmbeddingTransport } from "../connection/transport.js";
import { estimateTokens } from "../estimate-tokens.js";
import { isTooLong, RequestError } from "../sending/request-error.js";
import type { Request, Sender } from "../sending/sender.js";

interface Parts {
  connection: Connection<EmbeddingTransport>;
  sender: Sender;
  memo: Memo;
  dryRun: boolean;
}

type Kind = Parameters<EmbeddingTransport>[1];

/** Of the longest inputs that OpenAI takes, this many still fit its limit for one request. */
const DEFAULT_BATCH_SIZE = 32;
const TYPICAL_DIMENSIONS = 1536;

export function createEmbeddingClient({ connection, sender, memo, dryRun }: Parts): EmbeddingClient {
  const { name, fingerprint, options, endpoint } = connection;
  const batchSize = options.batchSize ?? endpoint?.provider.batchSize ?? DEFAULT_BATCH_SIZE;
  let dimensions: number | undefined;

  function toSend(texts: string[], kind: Kind): Request<Embedded> {
    const prompt = texts.reduce((sum, text) => sum + estimateTokens(text), 0);
    // Providers refuse an empty input.
    const inputs = texts.map((text) => text || " ");
    return { estimate: { prompt, completion: 0, cached: 0 }, send: (signal) => connection.send(inputs, kind, signal) };
  }

  function checked(numbers: unknown): Float32Array {
    const isList = Array.isArray(numbers) || numbers instanceof Float32Array || numbers instanceof Float64Array;
    if (!isList || !Array.prototype.every.call(numbers, Number.isFinite)) {
      throw new Error(`${name} returned an embedding that is not a list of numbers.`);
    }
    const vector = numbers instanceof Float32Array ? numbers : Float32Array.from(numbers);
    if (vector.every((value) => value === 0)) throw new Error(`${name} returned an embedding that is all zeros.`);
    dimensions ??= vector.length;
    if (vector.length === dimensions) return vector;
    throw new Error(
      `${name} gave embeddings of ${dimensions} and of ${vector.length} numbers. If the model has changed, prune the cache.`,
    );
  }

  async function request(texts: string[], kind: Kind, call: Call): Promise<Float32Array[]> {
    const probe = toSend(["OK"], kind);
    try {
      const { vectors } = await sender.send(toSend(texts, kind), probe, call);
      if (vectors.length !== texts.length)
        throw new Error(`${name} returned ${vectors.length} embeddings for ${texts.length} texts.`);
      return vectors.map(checked);
    } catch (error) {
      const isRejected = error instanceof RequestError && error.kind === "rejected";
      if (isRejected) await sender.checkSettings(probe, call);
      // Servers have limits on a batch that they do not publish.
      if (texts.length === 1 || !(isRejected || isTooLong(error))) throw error;
      const half = texts.length >> 1;
      return [...(await request(texts.slice(0, half), kind, call)), ...(await request(texts.slice(half), kind, call))];
    }
  }

  async function embed(texts: readonly string[], kind: Kind, call: Call): Promise<Float32Array[]> {
    // A LangChain model may embed a query in another way than a document.
    const keyOf = (text: string): string | undefined => memo.keyOf([endpoint ? "embedding" : kind, text], call);
    const vectors = new Map<string, Float32Array | undefined>();
    const missing: string[] = [];
    for (const text of new Set(texts)) {
      const stored = memo.peek(keyOf(text));
      if (stored instanceof Uint8Array) vectors.set(text, checked(new Float32Array(new Uint8Array(stored).buffer)));
      else missing.push(text);
    }
    if (vectors.size > 0) recordHits(call, Math.ceil(vectors.size / batchSize));

    const embedBatch = async (batch: string[]): Promise<Float32Array[]> => {
      const fresh = await request(batch, kind, call);
      const bytes = fresh.map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength));
      await Promise.all(bytes.map((value, index) => memo.write(keyOf(batch[index] ?? ""), value)));
      return fresh;
    };
    // Each worker takes the next batch, so that a large corpus does not queue whole and a failure ends the rest.
    const work = async (): Promise<void> => {
      for (let batch = missing.splice(-batchSize); batch.length > 0; batch = missing.splice(-batchSize)) {
        if (dryRun) sender.recordSent(call, toSend(batch, kind).estimate);
        const fresh = dryRun ? [] : await memo.once(memo.keyOf([kind, batch], call), call, () => embedBatch(batch));
        for (const [index, text] of batch.entries()) vectors.set(text, fresh[index]);
      }
    };
    await Promise.all(Array.from({ length: sender.throttle.limits.concurrency }, work)).finally(() =>
      missing.splice(0),
    );
    return texts.map((text) => vectors.get(text) ?? placeholder());
  }

  function placeholder(): Float32Array {
    dimensions ??= TYPICAL_DIMENSIONS;
    return new Float32Array(dimensions).fill(1 / Math.sqrt(dimensions));
  }

  return {
    name,
    fingerprint,
    embedDocuments: (texts, call) => embed(texts, "documents", call),
    embedQuery: async (text, call) => (await embed([text], "query", call))[0] as Float32Array,
  };
}
