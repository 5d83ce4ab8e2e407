import { createHmac } from "node:crypto";
import { z } from "zod";
import type { Webhook } from "./webhook.js";

interface Message {
  url: string;
  secret: string | undefined;
  text: string;
  data: Record<string, unknown>;
}

interface Service {
  request(message: Message): { url: string; body: unknown };
  /** For the services that report failure inside a 200: what the reply looks like on success. */
  success?: z.ZodType;
}

const ERRCODE_ZERO = z.object({ errcode: z.literal(0) });

/** Every message is plain text, so that nothing in it is taken as markup or as a mention. */
export const SERVICES: Record<Webhook["type"], Service> = {
  slack: {
    request: ({ url, text }) => {
      const escaped = cut(text, 8000).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      return { url, body: { text: escaped, mrkdwn: false } };
    },
  },
  feishu: {
    request: ({ url, secret, text }) => {
      const timestamp = String(Math.floor(Date.now() / 1000));
      // Feishu signs an empty message, with the time and the secret as the key.
      const signature = secret ? { timestamp, sign: sign(`${timestamp}\n${secret}`, "") } : {};
      return { url, body: { ...signature, msg_type: "text", content: { text: cut(withoutTags(text), 8000) } } };
    },
    success: z.union([z.object({ code: z.literal(0) }), z.object({ StatusCode: z.literal(0) })]),
  },
  dingtalk: {
    request: ({ url, secret, text }) => {
      const target = new URL(url);
      if (secret) {
        const timestamp = String(Date.now());
        target.searchParams.set("timestamp", timestamp);
        target.searchParams.set("sign", sign(secret, `${timestamp}\n${secret}`));
      }
      return { url: target.href, body: { msgtype: "text", text: { content: cut(text, 4000) } } };
    },
    success: ERRCODE_ZERO,
  },
  wecom: {
    request: ({ url, text }) => ({ url, body: { msgtype: "text", text: { content: cut(withoutTags(text), 2048) } } }),
    success: ERRCODE_ZERO,
  },
  json: { request: ({ url, data }) => ({ url, body: data }) },
};

function sign(key: string, message: string): string {
  return createHmac("sha256", key).update(message).digest("base64");
}

/** Feishu and WeCom read mentions such as <at user_id="all"> even in plain text, and have no way to escape them. */
function withoutTags(text: string): string {
  return text.replaceAll("<", "＜");
}

function cut(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes - Buffer.byteLength("…")));
  return `${text.slice(0, read)}…`;
}
