import type { AnswerEvidence, ContextEvidence, ReferenceEvidence, Verdict } from "../src/judges/evidence.js";
import type { Judge } from "../src/judges/judge.js";
import type { Call } from "../src/models/call.js";

interface Script {
  answer?: Partial<AnswerEvidence> | Error;
  contexts?: Omit<ContextEvidence, "judge">;
  reference?: Omit<ReferenceEvidence, "judge">;
}

/** A judge that gives the same evidence every time, and keeps the calls that it got. */
export function scriptedJudge(name: string, script: Script): Judge & { calls: Call[] } {
  const calls: Call[] = [];
  async function reply<Found>(found: Found | Error | undefined, call: Call): Promise<Found & { judge: string }> {
    calls.push(call);
    if (found instanceof Error) throw found;
    if (!found) throw new Error(`${name} has no script for this question.`);
    return { ...found, judge: name };
  }
  return {
    name,
    fingerprint: name,
    models: [],
    calls,
    contexts: (_, call) => reply(script.contexts, call),
    reference: (_, call) => reply(script.reference, call),
    answer: async ({ question, sentences }, call) => ({
      stance: "answered",
      parts: [{ text: question, addressed: true }],
      sentences,
      claims: [],
      ...(await reply(script.answer, call)),
    }),
  };
}

/** The claims of an answer, from each sentence's verdicts. */
export function claimsWith(...bySentence: Verdict[][]): AnswerEvidence["claims"] {
  return bySentence.flatMap((verdicts, sentence) =>
    verdicts.map((verdict, place) => ({
      text: `${sentence}.${place}`,
      sentence,
      onTopic: true,
      verdict,
      citations: [],
    })),
  );
}
