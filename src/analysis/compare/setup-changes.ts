import type { SetupChange } from "./comparison.js";
import type { RunIdentity } from "./snapshot.js";

const SHORT = 8;

export function setupChanges(before: RunIdentity, after: RunIdentity): SetupChange[] {
  const changes: SetupChange[] = [];
  const note = (what: string, read: (run: RunIdentity) => string | undefined): void => {
    const [from = null, to = null] = [read(before), read(after)];
    if (from !== to) changes.push({ what, from, to });
  };
  for (const part of ["dataset", "corpus", "prompts", "checks"] as const) {
    note(part === "prompts" ? "judge prompts" : part, (run) => run.fingerprints[part]?.slice(0, SHORT));
  }
  note("judge", (run) =>
    before.judge === after.judge && run.judge
      ? `${run.judge} (${run.fingerprints.judge?.slice(0, SHORT)})`
      : (run.judge ?? undefined),
  );
  if (before.k && after.k) note("k", (run) => String(run.k));
  note("commit", (run) => run.gitCommit?.slice(0, SHORT));
  for (const name of new Set([...Object.keys(before.versions), ...Object.keys(after.versions)])) {
    note(name, ({ versions }) => (Object.hasOwn(versions, name) ? versions[name] : undefined));
  }
  return changes;
}

/** Why the two runs' pass rates do not mean the same, if they do not. */
export function incomparability(before: RunIdentity, after: RunIdentity): "judge" | "checks" | undefined {
  const [old, now] = [before.fingerprints, after.fingerprints];
  const judged = [...before.metrics, ...after.metrics].some((metric) => metric.judged);
  if (judged && (old.judge !== now.judge || old.prompts !== now.prompts)) return "judge";
  return old.checks === now.checks ? undefined : "checks";
}
