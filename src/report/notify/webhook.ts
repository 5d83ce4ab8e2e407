import { z } from "zod";
import { InputError } from "../../errors.js";
import { rememberSecret } from "../../text/redact.js";

const variableName = z
  .string("expected the name of an environment variable: a webhook's URL is a secret, and stays out of the pipeline")
  .regex(/^[A-Za-z_]\w*$/, "expected the name of an environment variable, not its value");

export const EVENTS = ["regression", "review", "outage", "recovery"] as const;
export type NightEvent = (typeof EVENTS)[number];

export const webhookSchema = z
  .strictObject({
    type: z.enum(["slack", "feishu", "dingtalk", "wecom", "json"]),
    urlEnv: variableName,
    secretEnv: variableName.optional(),
    on: z
      .array(z.enum(EVENTS))
      .readonly()
      .default([...EVENTS]),
    caseText: z.boolean().default(false),
  })
  .refine(({ type, secretEnv }) => !secretEnv || type === "feishu" || type === "dingtalk", {
    path: ["secretEnv"],
    error: "only feishu and dingtalk sign their messages",
  });

type WebhookSettings = z.output<typeof webhookSchema>;

export interface Webhook extends WebhookSettings {
  url: string;
  secret?: string;
}

/** Reads a webhook's URL and secret from the environment. No message quotes either. */
export function resolveWebhook(settings: WebhookSettings): Webhook {
  const url = readSecret(settings.urlEnv);
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw new InputError(`notify: ${settings.urlEnv} must hold an http or https URL, with no user name or password.`);
  }
  // An error page may quote the path alone, or the token in it.
  for (const part of [
    parsed.pathname + parsed.search,
    ...parsed.pathname.split("/"),
    ...parsed.searchParams.values(),
  ]) {
    if (part.length >= 16) rememberSecret(part);
  }
  return { ...settings, url, secret: settings.secretEnv && readSecret(settings.secretEnv) };
}

function readSecret(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new InputError(`notify: the environment variable ${name} is not set.`);
  rememberSecret(value);
  return value;
}
