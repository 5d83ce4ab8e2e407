import { readFileSync } from "node:fs";
import { decideGate } from "../../analysis/gate/decide-gate.js";
import { gateSchema } from "../../analysis/gate/gate-settings.js";
import { resolveLimits } from "../../analysis/gate/resolve-limits.js";
import type { Gate } from "../../analysis/summary.js";
import { parseInput } from "../../errors.js";
import { scoreValue } from "../../metrics/score.js";
import { describeCase, describeCases } from "../../report/matchers/describe-cases.js";
import type { CaseResult } from "../../run/case-result.js";
import { resultsPath } from "../../run/store/read-results.js";
import type { Evaluation } from "../evaluate.js";

interface Verdict {
  pass: boolean;
  message(): string;
}

type Bound = { min: number; max?: undefined } | { min?: undefined; max: number };

// What could not be scored throws, so that it satisfies neither a matcher nor its negation.
export const matchers = {
  toPass(received: unknown, id?: string): Verdict {
    const results = isCase(received) ? [received] : resultsOf(asRun(received));
    const chosen = results.filter((result) => id === undefined || result.id === id);
    if (chosen.length === 0) throw new Error(`There is no case with the id "${id}".`);
    const failed = chosen.filter(({ diagnosis }) => diagnosis.outcome === "fail");
    const unscored = chosen.filter(({ diagnosis }) => diagnosis.outcome === "unscored");
    if (failed.length === 0 && unscored.length > 0) {
      throw new Error(`${unscored.length} of ${chosen.length} cases got no verdict.${describeCases(unscored)}`);
    }
    const message = (): string => `${failed.length} of ${chosen.length} cases failed.${describeCases(failed)}`;
    return { pass: failed.length === 0, message };
  },
  toScoreAtLeast: (received: unknown, metric: string, min: number): Verdict => toScore(received, metric, { min }),
  toScoreAtMost: (received: unknown, metric: string, max: number): Verdict => toScore(received, metric, { max }),
  toPassGate(received: unknown): Verdict {
    const run = asRun(received);
    const { gate, comparison } = run.summary;
    const broken = new Set(comparison?.broken.map(({ id }) => id));
    return fromGate(gate, run, "The gate passed.", ({ id, diagnosis }) =>
      broken.size > 0 ? broken.has(id) : diagnosis.outcome === "fail",
    );
  },
};

function toScore(received: unknown, metric: string, bound: Bound): Verdict {
  const { min = 0, max = 1 } = bound;
  const isWithin = (value: number): boolean => value >= min && value <= max;
  if (isCase(received)) {
    const names = Object.keys(received.scores);
    const [name, ...others] = names.filter((each) => each === metric || each.split("@")[0] === metric);
    if (!name || others.length > 0) throw new Error(`Name one of this case's scores: ${names.join(", ")}.`);
    const value = scoreValue(received.scores[name]);
    if (value === undefined) throw new Error(`${name} has no value: ${JSON.stringify(received.scores[name])}`);
    const wanted = bound.min === undefined ? `at most ${max}` : `at least ${min}`;
    return {
      pass: isWithin(value),
      message: () => `${name} is ${value}, against ${wanted}.\n\n${describeCase(received)}`,
    };
  }
  const run = asRun(received);
  const settings = parseInput(gateSchema, { limits: [{ metric, ...bound }] }, "expect");
  const limits = resolveLimits(settings, undefined, run.manifest).filter(({ rule }) => rule === "limit");
  const gate = decideGate({ ...run.summary, comparison: undefined }, { settings, limits });
  return fromGate(gate, run, `${metric} is within its limit.`, ({ scores, diagnosis }) => {
    const value = scoreValue(scores[limits[0]?.metric ?? ""]);
    return metric === "passRate" ? diagnosis.outcome === "fail" : value !== undefined && !isWithin(value);
  });
}

function fromGate(gate: Gate, run: Evaluation, passed: string, toBlame: (result: CaseResult) => boolean): Verdict {
  const findings = gate.findings.map(({ message }) => message[run.manifest.language]).join("\n");
  if (gate.status === "inconclusive") {
    throw new Error(findings + describeCases(resultsOf(run).filter(({ errors }) => errors)));
  }
  const pass = gate.status !== "fail";
  return { pass, message: () => (pass ? passed : findings + describeCases(resultsOf(run).filter(toBlame))) };
}

function isCase(received: unknown): received is CaseResult {
  return typeof received === "object" && received !== null && "diagnosis" in received;
}

function asRun(received: unknown): Evaluation {
  if (typeof received === "object" && received !== null && "summary" in received) return received as Evaluation;
  throw new TypeError("Expected what `await evaluate(...)` gives, or one of its results.");
}

/** Read at once: a matcher that had to be awaited would pass whenever the await was forgotten. */
function resultsOf({ dir }: Evaluation): CaseResult[] {
  const lines = readFileSync(resultsPath(dir), "utf8").trimEnd().split("\n");
  return lines.map((line): CaseResult => JSON.parse(line)).sort((a, b) => (a.id < b.id ? -1 : 1));
}
