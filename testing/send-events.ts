import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";

/** Sends server-sent events in pieces that split characters. An event is its data, or a [name, data] pair. */
export async function sendEvents(response: ServerResponse, events: unknown[]): Promise<ServerResponse> {
  const lines = events.map((event) => {
    const [name, data] = Array.isArray(event) ? event : [undefined, event];
    return `${name ? `event: ${name}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
  });
  const bytes = Buffer.from(`: keep-alive\n\n${lines.join("")}`);
  response.setHeader("content-type", "text/event-stream");
  for (let start = 0; start < bytes.length; start += 7) {
    response.write(bytes.subarray(start, start + 7));
    await setImmediate();
  }
  return response.end();
}
