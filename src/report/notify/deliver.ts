import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../errors.js";
import { tryParseJson } from "../../files/try-parse-json.js";
import { retryAfter } from "../../http/retry-after.js";
import { redactSecrets } from "../../text/redact.js";
import { type Notice, noticeData, noticeText } from "./notice.js";
import { SERVICES } from "./services.js";
import type { Webhook } from "./webhook.js";

const WAITS_MS = [1000, 3000, 9000];
const LONGEST_WAIT_MS = 60_000;
const TIMEOUT_MS = 10_000;

interface Failure {
  reason: string;
  permanent?: boolean;
  retryAfterMs?: number;
}

/** Sends a notice, trying up to four times. It never throws: it returns why it failed, if it did. */
export async function deliver(webhook: Webhook, notice: Notice, waits = WAITS_MS): Promise<string | undefined> {
  for (let attempt = 0; ; attempt++) {
    const failure = await post(webhook, notice).catch(
      (error): Failure => ({ reason: messageOf(error.cause ?? error) }),
    );
    if (!failure) return undefined;
    const wait = waits[attempt];
    if (failure.permanent || wait === undefined) return redactSecrets(failure.reason).slice(0, 300);
    await sleep(Math.min(LONGEST_WAIT_MS, Math.max(wait, failure.retryAfterMs ?? 0)));
  }
}

async function post({ type, url, secret, caseText }: Webhook, notice: Notice): Promise<Failure | undefined> {
  const { request, success } = SERVICES[type];
  const sent = request({ url, secret, text: noticeText(notice, caseText), data: noticeData(notice, caseText) });
  const response = await fetch(sent.url, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify(sent.body),
    // A followed redirect turns into a GET, whose 200 would pass for a delivery.
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { ok, status, headers } = response;
  const reply = await response.text();
  if (ok && (!success || success.safeParse(tryParseJson(reply)).success)) return undefined;
  return {
    reason: `HTTP ${status} ${reply}`,
    permanent: !ok && status < 500 && status !== 408 && status !== 429,
    retryAfterMs: retryAfter(headers),
  };
}
