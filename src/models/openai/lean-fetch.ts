import { exchange } from "../../http/exchange.js";

/** A reply of the largest batch of the longest vectors is a fraction of this. */
const LARGEST_REPLY_MEGABYTES = 256;

/** As much of fetch as the OpenAI client uses. It follows no redirect, so a key goes to one address only. */
export async function leanFetch(
  url: string,
  headers: Record<string, string>,
  { method = "POST", body, signal }: RequestInit,
): Promise<Response> {
  const request = { url: new URL(url), method, headers, body: String(body) };
  const reply = await exchange(request, { signal, largestMegabytes: LARGEST_REPLY_MEGABYTES });
  const { status, bytes } = reply;
  const text = async (): Promise<string> => new TextDecoder().decode(bytes);
  return {
    url,
    status,
    ok: status < 300,
    headers: new Map(Object.entries(reply.headers)),
    text,
  } as unknown as Response;
}
