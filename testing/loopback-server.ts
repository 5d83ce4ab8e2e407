import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

type Handler = (body: string, response: ServerResponse, request: IncomingMessage) => unknown;

/** Serves `handle` on loopback until the test ends, and returns the origin. A returned value is sent as JSON. */
export async function loopbackServer(handle: Handler): Promise<string> {
  const server = createServer(async (request, response) => {
    const reply = await handle(await text(request), response, request);
    if (reply === undefined || reply === response) return;
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
