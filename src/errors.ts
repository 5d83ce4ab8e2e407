import type { z } from "zod";

/** The user's files or settings are wrong. Ends the command with exit status 2 and no stack trace. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** The run cannot go on for now (an outage, spent credit, a spending cap). Exit status 3; it can be resumed. */
export class RunStoppedError extends Error {
  override readonly name: string = "RunStoppedError";
}

/** Any other error fails one case only. */
export function stopsTheRun(error: unknown): error is InputError | RunStoppedError {
  return error instanceof InputError || error instanceof RunStoppedError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const SUGGESTING: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.code !== "unrecognized_keys") return undefined;
    const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {});
    const meant = issue.keys.flatMap((key) => known.find((name) => isSlip(key, name)) ?? []);
    if (meant.length === 0) return undefined;
    const list = (keys: string[]): string => keys.map((key) => `"${key}"`).join(", ");
    return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${list(issue.keys)}. Did you mean ${list(meant)}?`;
  },
};

/** Whether they differ only in case and separators, and by one letter added, dropped, changed or swapped. */
function isSlip(written: string, name: string): boolean {
  const [a = "", b = ""] = [written, name].map((text) => text.toLowerCase().replace(/[-_ ]/g, ""));
  if (a === b || b.length < 4) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return isSwap || agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1);
}

/** Validates outside data. `where` names its place for the user, such as "cases.csv, row 7". */
export function parseInput<Schema extends z.ZodType>(schema: Schema, data: unknown, where: string): z.output<Schema> {
  const parsed = schema.safeParse(data, SUGGESTING);
  if (parsed.success) return parsed.data;
  throw new InputError(
    describeIssues(parsed.error.issues, [])
      .map((problem) => `${where}: ${problem}`)
      .join("\n"),
  );
}

function describeIssues(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[]): string[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    const meant = issue.code === "invalid_union" ? closestBranch(issue.errors) : undefined;
    if (meant) return describeIssues(meant, path);
    return path.length > 0 ? `${path.map(String).join(".")}: ${issue.message}` : issue.message;
  });
}

/** zod says only "Invalid input" for a union, so report the branch that the value most resembles. */
function closestBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const isOtherKind = (issue: z.core.$ZodIssue): boolean =>
    issue.path.length === 0 &&
    (issue.code === "invalid_union"
      ? closestBranch(issue.errors) === undefined
      : ["invalid_type", "invalid_value", "custom"].includes(issue.code));
  const distance = (issues: z.core.$ZodIssue[]): number =>
    issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 1), 0);
  return branches.filter((issues) => !issues.some(isOtherKind)).sort((a, b) => distance(a) - distance(b))[0];
}
