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

/** Validates outside data. `where` names its place for the user, such as "cases.csv, row 7". */
export function parseInput<Schema extends z.ZodType>(schema: Schema, data: unknown, where: string): z.output<Schema> {
  const parsed = schema.safeParse(data);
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
