import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";

/** A reply of the largest batch of the longest vectors is a fraction of this. */
const LARGEST_REPLY = 256 * 2 ** 20;

/**
 * As much of fetch as the OpenAI client uses. Node's own doubles the processor time of a run, and gives up on any
 * reply that takes five minutes, as a local model's can. It follows no redirect, so a key goes to one address only.
 */
export function leanFetch(
  url: string,
  headers: Record<string, string>,
  { method, body, signal }: RequestInit,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const send = url.startsWith("https:") ? httpsRequest : httpRequest;
    const request = send(url, { method, headers }, (response) => {
      const chunks: Buffer[] = [];
      let size = 0;
      response.on("error", reject).on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > LARGEST_REPLY) request.destroy(new Error("The reply has no end."));
      });
      response.on("end", () => {
        const status = response.statusCode ?? 0;
        const text = async (): Promise<string> => new TextDecoder().decode(Buffer.concat(chunks));
        const reply = { url, status, ok: status < 300, headers: new Map(Object.entries(response.headers)), text };
        resolve(reply as unknown as Response);
      });
    });
    signal?.addEventListener("abort", () => request.destroy());
    request.on("error", reject).end(body);
  });
}
