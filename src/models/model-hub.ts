import PQueue from "p-queue";
import type { Call } from "./call.js";
import type { ChatClient, EmbeddingClient } from "./clients.js";
import { type Connection, connectChat, connectEmbeddings, withoutNulls } from "./connect.js";
import { wireSchema } from "./json-schema.js";
import { modelFamily } from "./model-family.js";
import { type ModelSettings, modelSettingsSchema } from "./model-settings.js";
import type { ChatModelSpec, EmbeddingsSpec } from "./model-spec.js";
import { parseReply } from "./parse-reply.js";
import type { TokenCounts } from "./transport.js";

export interface ModelHubOptions extends Partial<ModelSettings> {
  cacheDir: string;
  /** Send nothing, and record the usage that the calls would have had. */
  dryRun?: boolean;
  /** What the run had cost before it was resumed. */
  spent?: number;
}

/** The one door to model APIs. */
export interface ModelHub {
  chat(spec: ChatModelSpec): Promise<ChatClient>;
  embeddings(spec: EmbeddingsSpec): Promise<EmbeddingClient>;
  /** What was learnt about each endpoint, by model name. */
  endpoints(): Record<string, Record<string, unknown>>;
  close(): Promise<void>;
}

export function createModelHub(options: ModelHubOptions): ModelHub {
  const { concurrency } = modelSettingsSchema.loose().parse(options);
  const endpoints = new Map<string, Record<string, unknown>>();

  function sender(connection: Connection<unknown>) {
    const queue = new PQueue({ concurrency: connection.options.concurrency ?? concurrency });
    endpoints.set(connection.name, { url: connection.endpoint?.url });
    return <Reply extends { counts?: TokenCounts }>(call: Call, send: () => Promise<Reply>): Promise<Reply> =>
      queue.add(async () => {
        const sentAt = performance.now();
        const reply = await send();
        const { prompt = 0, completion = 0 } = reply.counts ?? {};
        call.recordLatency(performance.now() - sentAt);
        call.recordUsage({ requests: 1, cacheHits: 0, promptTokens: prompt, completionTokens: completion, cost: null });
        return reply;
      });
  }

  return {
    async chat(spec) {
      const connection = await connectChat(spec);
      const { name, fingerprint, endpoint, send } = connection;
      const inTurn = sender(connection);
      const parameters = withoutNulls({ temperature: 0, ...endpoint?.provider.chatBody, ...connection.options.body });
      return {
        name,
        fingerprint,
        family: modelFamily(connection.model ?? ""),
        text: async (messages, call) => (await inTurn(call, () => send(messages, parameters, call.signal))).content,
        async structured(request, call) {
          const { schema, strict } = wireSchema(request.schema);
          const response_format = { type: "json_schema", json_schema: { name: request.name, strict, schema } };
          const reply = await inTurn(call, () =>
            send(request.messages, { ...parameters, response_format }, call.signal),
          );
          const reading = parseReply(reply.content, request);
          if ("problem" in reading) throw new Error(`${name} gave an invalid reply: ${reading.problem}`);
          return { value: reading.value };
        },
      };
    },
    async embeddings(spec) {
      const connection = connectEmbeddings(spec);
      const inTurn = sender(connection);
      const embed = async (texts: string[], kind: "documents" | "query", call: Call): Promise<Float32Array[]> => {
        const { vectors } = await inTurn(call, () => connection.send(texts, kind, call.signal));
        return vectors.map((vector) => Float32Array.from(vector as number[]));
      };
      return {
        name: connection.name,
        fingerprint: connection.fingerprint,
        embedDocuments: (texts, call) => embed([...texts], "documents", call),
        embedQuery: async (text, call) => (await embed([text], "query", call))[0] as Float32Array,
      };
    },
    endpoints: () => Object.fromEntries(endpoints),
    close: async () => {},
  };
}
