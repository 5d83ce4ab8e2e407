const MASK = "[redacted]";
/** Shorter values, such as "1" or "json", would blank out ordinary words. */
const SHORTEST_SECRET = 6;
const SCHEME = /^(?:Bearer|Basic|Token|ApiKey)\s+/i;
const URL_CREDENTIALS = /(:\/\/)[^\s/?#"'<>]+@/g;
const SECRET_PARAMETER = /([?&][\w-]{0,30}(?:key|token|secret|password|signature|sig|auth)=)[^\s&#"'<>\\]+/gi;

/** Longest first, so that a secret that holds another is masked whole. */
let secrets: string[] = [];

/** Call it on every key, header value or password as it is read, so that `redactSecrets` knows it. */
export function rememberSecret(value: string | undefined): void {
  const secret = value?.trim().replace(SCHEME, "") ?? "";
  if (secret.length < SHORTEST_SECRET || secrets.includes(secret)) return;
  const asJson = JSON.stringify(secret).slice(1, -1);
  const asQuery = new URLSearchParams({ "": secret }).toString().slice(1);
  secrets = [...new Set([...secrets, secret, asJson, asQuery])].sort((a, b) => b.length - a.length);
}

/** Masks every remembered secret, and the credentials in any URL. */
export function redactSecrets(text: string): string {
  return secrets
    .reduce((masked, secret) => masked.replaceAll(secret, MASK), text)
    .replace(URL_CREDENTIALS, `$1${MASK}@`)
    .replace(SECRET_PARAMETER, `$1${MASK}`);
}
