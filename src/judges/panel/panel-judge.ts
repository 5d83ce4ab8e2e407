import { messageOf, stopsTheRun } from "../../errors.js";
import type { Call } from "../../models/call.js";
import type { Evidence } from "../evidence.js";
import type { Judge } from "../judge.js";
import { judgeGroup } from "../judge-group.js";
import { Tally } from "./tally.js";
import { medianAnswer, voteOnAnswer } from "./vote-on-answer.js";
import { medianContexts, voteOnContexts } from "./vote-on-contexts.js";
import { medianReference, voteOnReference } from "./vote-on-reference.js";

export interface PanelSettings {
  /** How many times each member is asked. */
  repeats?: number;
  /** `majority` decides each verdict by itself; `median` keeps the whole evidence of the middle member. */
  vote?: "majority" | "median";
}

export function createPanelJudge(
  members: readonly Judge[],
  { repeats = 1, vote = "majority" }: PanelSettings = {},
): Judge {
  const name = `panel(${members.map((member) => member.name).join(", ")}${repeats > 1 ? ` × ${repeats}` : ""})`;
  const seats = members.flatMap((member) => Array.from({ length: repeats }, () => member));
  // Seats of one judge are numbered, or one cached reply would cast all their votes.
  const turns = seats.map(
    (seat, place) => seats.slice(0, place).filter((s) => s.fingerprint === seat.fingerprint).length,
  );

  async function poll<Found extends Evidence>(
    call: Call,
    ask: (judge: Judge, call: Call) => Promise<Found>,
    majorityOf: (votes: Found[], tally: Tally) => Found,
    medianOf: (votes: Found[], majority: Found) => Found,
  ): Promise<Found> {
    const replies = await Promise.allSettled(
      seats.map((seat, place) => {
        const repeat = (call.repeat ?? 0) * seats.length + (turns[place] ?? 0);
        return ask(seat, repeat > 0 ? { ...call, repeat } : call);
      }),
    );
    const votes = replies.flatMap((reply) => (reply.status === "fulfilled" ? [reply.value] : []));
    const errors: unknown[] = replies.flatMap((reply) => (reply.status === "rejected" ? [reply.reason] : []));
    const fatal = errors.find(stopsTheRun);
    if (fatal) throw fatal;
    call.signal.throwIfAborted();
    const turnout = `${votes.length} of ${seats.length} voted`;
    if (votes.length * 2 <= seats.length)
      throw new Error(`Too few of the panel replied (${turnout}): ${messageOf(errors[0])}`, { cause: errors[0] });

    const tally = new Tally();
    const majority = majorityOf(votes, tally);
    return {
      ...(vote === "median" ? medianOf(votes, majority) : majority),
      ...tally.result(),
      judge: errors.length > 0 ? `${name}, ${turnout}` : name,
      cascade: undefined,
    };
  }

  return {
    ...judgeGroup(name, members, { repeats, vote }),
    contexts: (question, call) =>
      poll(call, (judge, own) => judge.contexts(question, own), voteOnContexts, medianContexts),
    answer: (question, call) => poll(call, (judge, own) => judge.answer(question, own), voteOnAnswer, medianAnswer),
    reference: (question, call) =>
      poll(call, (judge, own) => judge.reference(question, own), voteOnReference, medianReference),
  };
}
