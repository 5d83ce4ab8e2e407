import { createParser, type EventSourceMessage } from "eventsource-parser";
import { parseJson } from "../../files/parse-json.js";
import { isRecord } from "../../files/row.js";
import { tryParseJson } from "../../files/try-parse-json.js";
import type { HttpReply } from "../../http/exchange.js";
import { describeValue } from "../reply/describe-value.js";
import type { Frame } from "./endpoint.js";

type Body = { frames: Frame[] } | { value: unknown };

/** JSON, server-sent events, JSON Lines or plain text. Small servers often get the content type wrong. */
export function parseBody({ headers, bytes }: HttpReply): Body {
  const type = headers["content-type"]?.toLowerCase() ?? "";
  const text = new TextDecoder(/charset="?([\w-]+)/.exec(type)?.[1], { fatal: true }).decode(bytes);
  const value = tryParseJson(text);
  if (/ndjson|jsonl/.test(type)) {
    const lines = text.split("\n").filter((line) => line.trim());
    return { frames: lines.map((line) => frameOf(undefined, parseJson(line))) };
  }
  if (typeof value === "object" || typeof value === "string") return { value };
  if (/^\s*(?:data|event):/.test(text) || (type.includes("event-stream") && /^(?:data)?:/m.test(text))) {
    return { frames: eventFrames(text) };
  }
  if (type.startsWith("text/plain") && !/^\s*\{"/.test(text)) return { value: text };
  throw new Error(`it is not JSON, an event stream or plain text, but ${describeValue(text)}`);
}

function eventFrames(text: string): Frame[] {
  const events: EventSourceMessage[] = [];
  // Many servers leave out the blank line that ends the last event.
  createParser({ onEvent: (event) => events.push(event) }).feed(`${text}\n\n`);
  const parsed = events.map((event) => ({ ...event, value: tryParseJson(event.data) }));
  const isMarker = ({ event, data }: EventSourceMessage): boolean => data === "[DONE]" || data === "" || Boolean(event);
  // In a stream of bare tokens, one that happens to be valid JSON, such as 42 or [1], is still text.
  const hasBareTokens = parsed.some((event) => event.value === undefined && !isMarker(event));
  return parsed.map(({ event, data, value }) => {
    if (data === "[DONE]") return { kind: "done", data: undefined };
    if (value === undefined && data.startsWith('{"')) throw new Error(`an event is cut short: ${describeValue(data)}`);
    const isData =
      isRecord(value) ||
      (Array.isArray(value) ? Boolean(event) || value.some(isRecord) : typeof value === "string" && !hasBareTokens);
    return frameOf(event, isData ? value : data);
  });
}

function frameOf(name: string | undefined, data: unknown): Frame {
  const inner = isRecord(data) ? (data.event ?? data.type) : undefined;
  const isNamed = name !== undefined && name !== "message";
  return { kind: !isNamed && typeof inner === "string" ? inner : (name ?? ""), data };
}
