import { InputError } from "../../errors.js";
import { rememberSecret } from "../../text/redact.js";

export const SECRET_NAME = /key|token|secret|pass(?:word|wd)?$|auth|credential/i;

/** Replaces each `${NAME}`. Outside a header, only a variable that is named like a secret is kept as one. */
export function expandVariables(text: string, place: "header" | "url" | "body"): string {
  return text.replace(/\$\{(\w+)\}/g, (_match, name: string, offset: number) => {
    const value = process.env[name]?.trim();
    if (!value) throw new InputError(`The environment variable ${name}, which the pipeline uses, is not set.`);
    const isSecret = place === "header" || SECRET_NAME.test(name);
    if (isSecret) rememberSecret(value);
    return place === "url" && isSecret && offset > 0 ? encodeURIComponent(value) : value;
  });
}
