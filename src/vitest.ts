// `import "ragtriage/vitest"` adds these matchers to vitest's `expect`.
import { expect } from "vitest";
import { matchers } from "./workflows/gate/matchers.js";

expect.extend(matchers);

declare module "vitest" {
  interface Matchers<T> {
    /** A case's result passed. Given a run: the case with this id passed or, with no id, every case did. */
    toPass(id?: string): T;
    /** A case's score, or a run's mean, is at least this. For a run, the metric may also be "passRate". */
    toScoreAtLeast(metric: string, min: number): T;
    /** The same, for a metric where lower is better. */
    toScoreAtMost(metric: string, max: number): T;
    /** A run's gate passed, or only asks for review. */
    toPassGate(): T;
  }
}
