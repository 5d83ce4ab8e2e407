import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { addUsage, type Call, plainCall, type Usage } from "../../src/models/call.js";
import { createModelHub, type ModelHub, type ModelHubOptions } from "../../src/models/model-hub.js";
import type { ChatEndpointSpec } from "../../src/models/model-spec.js";
import { loopbackServer } from "../loopback-server.js";
import { tempDir } from "../temp-dir.js";
import type { ChatBody } from "./prompt.js";

export interface Seen {
  body: ChatBody;
  /** All of its messages. */
  text: string;
  headers: IncomingHttpHeaders;
  path: string;
  at: number;
}

/** Returns the body to send, or an `HttpFailure`, or nothing if it writes to `response` itself. */
type Script = (seen: Seen, index: number, response: ServerResponse) => unknown;

class HttpFailure {
  constructor(
    readonly status: number,
    readonly body: unknown,
    readonly headers: Record<string, string>,
  ) {}
}

/** A string or an object is wrapped as OpenAI wraps its errors; a list is sent as it is. */
export function fails(status: number, error: string | object, headers: Record<string, string> = {}) {
  const body = Array.isArray(error) ? error : { error: typeof error === "string" ? { message: error } : error };
  return new HttpFailure(status, body, headers);
}

export const AT_ONCE = { "retry-after-ms": "1" };

export function says(
  content: unknown,
  { message = {}, usage = { prompt_tokens: 100, completion_tokens: 10 }, ...choice }: Record<string, unknown> = {},
) {
  const text = typeof content === "string" || content === null ? content : JSON.stringify(content);
  return {
    choices: [{ finish_reason: "stop", message: { role: "assistant", content: text, ...Object(message) }, ...choice }],
    usage,
  };
}

export function testHub(options: Partial<ModelHubOptions> = {}): ModelHub {
  const hub = createModelHub({ cacheDir: tempDir(), ...options });
  onTestFinished(() => hub.close());
  return hub;
}

export async function scriptedServer(script: Script) {
  const seen: Seen[] = [];
  const origin = await loopbackServer(async (raw, response, { headers, url = "" }) => {
    const body: ChatBody = JSON.parse(raw);
    const text = body.messages?.map(({ content }) => content).join("\n") ?? "";
    const request = { body, text, headers, path: url, at: performance.now() };
    const reply = await script(request, seen.push(request) - 1, response);
    if (!(reply instanceof HttpFailure)) return reply;
    return response
      .writeHead(reply.status, { "content-type": "application/json", ...reply.headers })
      .end(JSON.stringify(reply.body));
  });
  return { url: `${origin}/v1`, seen };
}

export function countingCall(more: Partial<Call> = {}): Call & { usage?: Usage } {
  const call: Call & { usage?: Usage } = { ...plainCall(), ...more };
  call.recordUsage = (usage) => {
    call.usage = addUsage(call.usage, usage);
  };
  return call;
}

const schema = z.object({ ok: z.boolean() });

export function okRequest(content = "Is it so?") {
  return { name: "ok", schema, messages: [{ role: "user" as const, content }] };
}

/** A chat client whose server, on loopback, does as `script` says. `ask` expects { ok: boolean }. */
export async function scriptedModel(
  script: Script,
  spec: Partial<ChatEndpointSpec> = {},
  options: Partial<ModelHubOptions> = {},
) {
  const { url, seen } = await scriptedServer(script);
  const hub = testHub(options);
  const model = await hub.chat({ model: "judge-prod", url, ...spec });
  const ask = async (content?: string, call = plainCall()) => (await model.structured(okRequest(content), call)).value;
  return { url, seen, hub, model, ask };
}
