/** The milliseconds that a reply's headers ask for. */
export function retryAfter(headers: unknown): number | undefined {
  const read = (name: string): string =>
    String((headers instanceof Headers ? headers.get(name) : Object(headers)[name]) ?? "");
  const isNumber = (text: string): boolean => /^\d+(?:\.\d+)?$/.test(text);
  const [milliseconds, seconds] = [read("retry-after-ms"), read("retry-after")];
  if (isNumber(milliseconds)) return Number(milliseconds);
  if (isNumber(seconds)) return Number(seconds) * 1000;
  const untilDate = Date.parse(seconds) - Date.now();
  return untilDate > 0 ? untilDate : undefined;
}
