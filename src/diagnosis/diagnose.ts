import { hitAt } from "../metrics/ranking/hit.js";
import { builtinMetricNamed } from "../metrics/registry.js";
import { blameBySeparateSearch } from "./blame-by-separate-search.js";
import { blameConflictingSource, blameMissingDocument } from "./blame-corpus.js";
import { answeredOutOfScope, brokeRule, EMPTY_ANSWER, faultInAnswer } from "./blame-generation.js";
import { blameRetrieval } from "./blame-retrieval.js";
import { CAUSES } from "./causes.js";
import type { Diagnosis } from "./diagnosis.js";
import type { Blame, Facts } from "./facts.js";
import { sentences } from "./quote.js";
import { type Check, runChecks } from "./run-checks.js";
import { type Presence, weighFirstResults, weighPassages } from "./weigh-passages.js";

/** Whether a case passes and, if it fails, the earliest cause that explains it. */
export function diagnose(facts: Facts): Diagnosis {
  const checks = runChecks(facts);
  const failed = checks.filter((check) => !check.passed);
  if (failed.length > 0)
    return { outcome: "fail", ...describeBlame(blame(facts, failed)), failedChecks: namesOf(failed) };
  const errored =
    facts.answerCheckErrored || facts.rules.some(({ metric }) => facts.scores[metric]?.status === "error");
  return { outcome: errored || checks.length === 0 ? "unscored" : "pass" };
}

/** The same, blaming only the answer: for a replay, whose passages were chosen. */
export function diagnoseAnswer(facts: Facts): Pick<Diagnosis, "outcome" | "cause"> {
  const { outcome, cause, failedChecks = [] } = diagnose(facts);
  const { answer } = facts.evidence;
  if (!cause || !answer || CAUSES[cause].stage === "generation") return { outcome, cause };
  return { outcome, cause: faultInAnswer(facts, answer, failedChecks).cause };
}

export function describeBlame({ cause, evidence, inferred }: Blame): Omit<Diagnosis, "outcome"> {
  const { stage, advice } = CAUSES[cause];
  return { stage, cause, evidence, advice, ...(inferred ? { inferred } : {}) };
}

/** What the passages lacked, going by the checks that failed. */
export function presenceFor(facts: Facts): Presence | undefined {
  const failed = runChecks(facts).filter((check) => !check.passed);
  return failed.some((check) => check.of === "answer") ? weighPassages(facts) : missBehind(facts, failed);
}

/** The miss that explains checks that failed with no judged fault in the answer, if there is one. */
function missBehind(facts: Facts, failed: Check[]): Presence | undefined {
  const { testCase, contexts = [], evidence, rules } = facts;
  if (!testCase.answerable) return undefined;
  const cutoffs = failed.flatMap(({ cutoff }) => cutoff ?? []);
  if (cutoffs.length === 0) {
    // Built-in metrics such as must_contain ask for content, which no generator can give without a relevant passage.
    const lacksContent = !evidence.answer && failed.some(({ name }) => builtinMetricNamed(name));
    const sawNone = evidence.ranking && hitAt(evidence.ranking, contexts.length) === 0;
    return lacksContent && sawNone ? weighFirstResults(facts, contexts.length) : undefined;
  }
  const presence = weighFirstResults(facts, Math.min(...cutoffs));
  const areRules = failed.every(({ name }) => rules.some(({ metric }) => metric === name));
  return areRules && presence.missingLabels.length + presence.missingClaims.length === 0 ? undefined : presence;
}

function blame(facts: Facts, failed: Check[]): Blame {
  const { answer } = facts.evidence;
  if (namesOf(failed).includes("empty_answer")) return EMPTY_ANSWER;
  if (!answer || !failed.some((check) => check.of === "answer")) {
    const miss = missBehind(facts, failed);
    if (!miss) return brokeRule(facts, namesOf(failed));
    return blameMissingDocument(facts, miss) ?? blameRetrieval(facts, miss);
  }
  if (!facts.testCase.answerable) return answeredOutOfScope(answer);

  const fault = faultInAnswer(facts, answer, namesOf(failed));
  const presence = weighPassages(facts);
  if (!presence)
    return (
      blameBySeparateSearch(facts, fault) ?? {
        cause: "undetermined",
        evidence: sentences(fault.evidence, whyUndetermined(facts)),
      }
    );
  const conflict = blameConflictingSource(facts);
  if (presence.there)
    return (
      conflict ?? { ...fault, inferred: presence.inferred, evidence: sentences(wasThere(presence), fault.evidence) }
    );
  const missing = blameMissingDocument(facts, presence);
  // A passage that says otherwise explains more than a guess that the corpus lacks the answer.
  return (missing?.inferred ? conflict : undefined) ?? missing ?? conflict ?? blameRetrieval(facts, presence);
}

function wasThere({ inferred }: Presence): Blame["evidence"] {
  return inferred
    ? { en: "A passage looks useful.", zh: "有段落看起来有用。" }
    : { en: "The evidence was among the passages.", zh: "所需依据已在段落之中。" };
}

function whyUndetermined({ contexts }: Facts): Blame["evidence"] {
  return contexts
    ? { en: "Nothing shows whether the passages held the answer.", zh: "无法得知段落中是否含有答案。" }
    : { en: "The system does not say what it retrieved.", zh: "系统没有返回检索到的内容。" };
}

function namesOf(checks: Check[]): string[] {
  return checks.map((check) => check.name);
}
