import type { Case, Turn } from "../../../dataset/case.js";
import { plainName } from "../../../dataset/columns/column-names.js";
import type { DraftRow } from "../../../dataset/draft-reader.js";
import type { Pick } from "./question-pool.js";

const CONVERSATION = /^((session|conversation|conv|thread|chat|dialog|dialogue|会话|对话)(id|编号)|session|会话)$/;
const ORDER = /^(timestamp|time|ts|createdat|datetime|turn|turnid|turnindex|时间|提问时间|创建时间|轮次)$/;
const MOST_EXCHANGES = 10;

interface Place {
  time: number;
  index: number;
}

/** In a log with a row for each turn and a conversation id, gives each pick the turns that came before it. */
export async function addEarlierTurns(picks: readonly Pick[], readLog: () => AsyncIterable<DraftRow>): Promise<void> {
  const waiting = new Map<string, { pick: Pick; place: Place; earlier: (Place & { turns: Turn[] })[] }[]>();
  let conversationColumn = "";
  let orderColumn = "";
  for (const pick of picks) {
    const { metadata = {}, history } = pick.item;
    conversationColumn ||= columnLike(CONVERSATION, metadata);
    orderColumn ||= columnLike(ORDER, metadata);
    if (history || !Object.hasOwn(metadata, conversationColumn)) continue;
    const id = String(metadata[conversationColumn]);
    const place = { time: timeOf(metadata[orderColumn]), index: pick.index };
    waiting.set(id, [...(waiting.get(id) ?? []), { pick, place, earlier: [] }]);
  }
  if (waiting.size === 0) return;

  let index = -1;
  for await (const { draft, question } of readLog()) {
    index++;
    for (const { place, earlier } of waiting.get(String(draft.metadata?.[conversationColumn])) ?? []) {
      const own = { time: timeOf(draft.metadata?.[orderColumn]), index };
      if (inOrder(own, place) >= 0) continue;
      const turns: Turn[] = [{ role: "user", content: question }];
      if (draft.answer) turns.push({ role: "assistant", content: draft.answer });
      earlier.push({ ...own, turns: structuredClone(turns) });
      if (earlier.sort(inOrder).length > MOST_EXCHANGES) earlier.shift();
    }
  }
  for (const { pick, earlier } of [...waiting.values()].flat()) {
    if (earlier.length > 0) pick.item.history = earlier.flatMap(({ turns }) => turns);
  }
}

/** By time where both have one, since many exports put the newest row first. */
function inOrder(a: Place, b: Place): number {
  return a.time - b.time || a.index - b.index;
}

function timeOf(value: unknown): number {
  return Number.isNaN(Number(value)) ? Date.parse(String(value)) : Number(value);
}

function columnLike(pattern: RegExp, metadata: NonNullable<Case["metadata"]>): string {
  return Object.keys(metadata).find((column) => pattern.test(plainName(column))) ?? "";
}
