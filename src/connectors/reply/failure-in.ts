import { isRecord } from "../../files/row.js";
import { describeValue } from "./describe-value.js";
import { valueAt } from "./paths.js";

/** The reply says that the call failed, whatever its HTTP status. */
export class ReportedFailure extends Error {
  override readonly name: string = "ReportedFailure";

  constructor(readonly reply: unknown) {
    super(`it reported a failure: ${failureText(reply)}`);
  }
}

/** Throws if `errorPath` holds anything or, without one, if the reply has one of the usual marks of failure. */
export function throwIfFailed(reply: unknown, errorPath: string | undefined): void {
  if (errorPath ? isSomething(valueAt(reply, errorPath)) : looksFailed(reply)) throw new ReportedFailure(reply);
}

/** Services disagree on which `code` means success, so an unusual one counts only when there is no result. */
export function hasUnusualCode(reply: unknown): boolean {
  const code = isRecord(reply) ? (reply.code ?? reply.errcode ?? reply.error_code) : undefined;
  return code != null && !/^(?:0*|20\d|ok|success)$/i.test(String(code));
}

export function failureText(reply: unknown): string {
  const texts = ["error.root_cause[0].reason", "error.message", "status.error", "error", "message", "msg", "detail"]
    .map((path) => valueAt(reply, path))
    .filter((text) => typeof text === "string" && text !== "");
  return describeValue(texts[0] ?? reply);
}

function looksFailed(reply: unknown): boolean {
  if (!isRecord(reply)) return false;
  const isErrorStatus = (code: unknown): boolean => /^(?:[45]\d\d|-\d+|error|fail|failed|failure)$/i.test(String(code));
  return (
    isSomething(reply.error) ||
    isSomething(reply.errors) ||
    reply.success === false ||
    reply.ok === false ||
    isErrorStatus(reply.code) ||
    isErrorStatus(reply.status)
  );
}

function isSomething(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value) && value !== "0";
}
