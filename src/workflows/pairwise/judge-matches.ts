import { Readable } from "node:stream";
import { type Match, passagesFor } from "../../analysis/pairwise/match-answers.js";
import { pairsAmong } from "../../analysis/pairwise/pair-records.js";
import type { Judgements } from "../../analysis/pairwise/summarise-judges.js";
import { forEachConcurrently } from "../../dag/for-each-concurrently.js";
import { judgePadding } from "../../judges/pairwise/judge-padding.js";
import { judgePair } from "../../judges/pairwise/judge-pair.js";
import type { Call } from "../../models/call.js";
import type { ChatClient } from "../../models/clients.js";

interface Judging {
  judges: ChatClient[];
  call: Call;
  criterion?: string;
  concurrency: number;
  onProgress?(done: number, total: number): void;
}

const PADDED_CASES = 20;

/** Every judge on every two runs' answers to every case, and on a few padded answers. */
export async function judgeMatches(
  matches: Match[],
  { judges, call, criterion, concurrency, onProgress }: Judging,
): Promise<Judgements> {
  const judgements: Judgements = { pairs: [], padded: [] };
  const answered = matches.filter(({ answers }) => answers[0]);
  const step = Math.max(1, answered.length / PADDED_CASES);
  const toPad = new Set(Array.from({ length: PADDED_CASES }, (_, index) => answered[Math.floor(index * step)]));

  function* work(match: Match): Generator<() => Promise<unknown>> {
    const { id, answers } = match;
    for (const [judge, model] of judges.entries()) {
      for (const [a, b] of pairsAmong(answers.length)) {
        yield async () => {
          const [first = "", second = ""] = [answers[a], answers[b]];
          const asked = { ...match, criterion, passages: passagesFor(match, a, b), a: first, b: second };
          const verdict = await judgePair(model, asked, call);
          judgements.pairs.push({ id, judge, a, b, lengths: [first.length, second.length], verdict });
        };
      }
      if (!toPad.has(match)) continue;
      yield async () => {
        const asked = { ...match, criterion, passages: match.sources[0] };
        const verdict = await judgePadding(model, asked, answers[0] ?? "", call);
        judgements.padded.push({ id, judge, verdict });
      };
    }
  }

  const tasks = matches.flatMap((match) => [...work(match)]);
  let done = 0;
  await forEachConcurrently(Readable.from(tasks), concurrency * judges.length, async (task: () => Promise<unknown>) => {
    await task();
    onProgress?.(++done, tasks.length);
  });
  judgements.pairs.sort((x, y) => (x.id < y.id ? -1 : x.id > y.id ? 1 : x.judge - y.judge || x.a - y.a || x.b - y.b));
  return judgements;
}
