import type { RubricQuestion } from "../../judges/rubrics/rubric.js";
import { textsToJudge } from "../../run/stages/judge-stages.js";
import type { StoredRun } from "../../run/stored-run.js";
import { withoutReasoning } from "../../text/clean-answer.js";

/** A case that every run answered. */
export interface Match extends Omit<RubricQuestion, "answer"> {
  id: string;
  /** By run. */
  answers: string[];
  /** By run: all that its generator saw, where that is known. */
  sources: (string[] | undefined)[];
}

export interface Matches {
  /** By id. */
  matches: Match[];
  /** Cases that some run lacks, or has with another question or other labels. */
  unshared: number;
  /** By run, the shared cases for which it has no answer, as after an error. */
  unanswered: number[];
}

export async function matchAnswers(runs: readonly StoredRun[]): Promise<Matches> {
  type Draft = Omit<Match, "answers"> & { fingerprint: string; answers: (string | undefined)[]; runs: Set<number> };
  const drafts = new Map<string, Draft>();
  const ids = new Set<string>();
  // Runs mostly retrieve the same passages, which are then held once.
  const texts = new Map<string, string>();
  const shared = (text: string): string => texts.get(text) ?? (texts.set(text, text).get(text) as string);

  for (const [place, run] of runs.entries()) {
    for await (const result of run.results()) {
      const { id, question, history = [], answerable, reference, fingerprint, contexts, grounding, answer } = result;
      ids.add(id);
      if (place === 0)
        drafts.set(id, {
          id,
          question,
          history,
          answerable,
          reference,
          fingerprint,
          answers: [],
          sources: [],
          runs: new Set(),
        });
      const draft = drafts.get(id);
      if (draft?.fingerprint !== fingerprint) continue;
      draft.runs.add(place);
      draft.answers[place] = answer && withoutReasoning(answer).trim();
      draft.sources[place] = textsToJudge(contexts, grounding)?.map(shared);
    }
  }
  const inAll = [...drafts.values()].filter((draft) => draft.runs.size === runs.length);
  const matches = inAll.flatMap(({ fingerprint: _fingerprint, runs: _runs, answers, ...rest }) =>
    answers.every((answer) => answer !== undefined) ? { ...rest, answers } : [],
  );
  return {
    matches: matches.sort((x, y) => (x.id < y.id ? -1 : 1)),
    unshared: ids.size - inAll.length,
    unanswered: runs.map((_, place) => inAll.filter(({ answers }) => answers[place] === undefined).length),
  };
}

/**
 * Both runs' passages, in an order that favours neither. None if one run's are unknown, since its answer would then
 * look invented beside the other.
 */
export function passagesFor({ sources }: Match, a: number, b: number): string[] | undefined {
  const [first, second] = [sources[a], sources[b]];
  return first && second && [...new Set([...first, ...second])].sort();
}
