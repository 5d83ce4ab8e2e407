const LONG_DIGITS = /\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|\bNaN\b|-?\bInfinity\b/g;

/**
 * JSON as Python writes it: NaN and Infinity become null, and an integer too long for a double becomes text,
 * since it is an id whose last digits would otherwise change.
 */
export function parseJson(text: string): unknown {
  if (!LONG_DIGITS.test(text)) {
    try {
      return JSON.parse(text);
    } catch (error) {
      if (!/NaN|Infinity/.test(text)) throw error;
    }
  }
  return JSON.parse(text.replace(TOKEN, portableToken));
}

function portableToken(token: string): string {
  if (token.startsWith('"')) return token;
  if (token === "NaN" || token.endsWith("Infinity")) return "null";
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}
