import { expect, test } from "vitest";
import { redactSecrets, rememberSecret } from "./redact.js";

test("masks a remembered secret as it is, in JSON and in a query", () => {
  rememberSecret('Bearer s3cr"et/+key');
  expect(redactSecrets('a s3cr"et/+key b s3cr\\"et/+key c s3cr%22et%2F%2Bkey')).toBe(
    "a [redacted] b [redacted] c [redacted]",
  );
});

test("masks a secret that holds another, whole", () => {
  rememberSecret("abcdef");
  rememberSecret("abcdef-ghijkl");
  expect(redactSecrets("abcdef-ghijkl")).toBe("[redacted]");
});

test("masks credentials in a URL that it was never told of", () => {
  expect(redactSecrets("redis://:p@ss@db:6379 and https://h/v1?api-version=1&api_key=zzz&x=2")).toBe(
    "redis://[redacted]@db:6379 and https://h/v1?api-version=1&api_key=[redacted]&x=2",
  );
});

test("leaves ordinary text alone", () => {
  rememberSecret("1");
  const text = "1 case from https://example.com/@team, mail a@example.com";
  expect(redactSecrets(text)).toBe(text);
});
