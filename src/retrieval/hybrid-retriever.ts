import type { Passage } from "../dataset/passage.js";
import type { Retriever } from "./retriever.js";

const RANK_OFFSET = 60;
/** The same depth for any smaller k, so that the first results do not change with k. */
const DEPTH = 100;

/** Reciprocal rank fusion: a passage scores the sum of 1 / (60 + rank) over the lists that hold it. */
export function hybridRetriever(parts: Retriever[]): Retriever {
  return {
    name: `hybrid (${parts.map(({ name }) => name).join(", ")})`,
    free: parts.every(({ free }) => free),
    obeysK: parts.every(({ obeysK }) => obeysK),
    async retrieve(request, call) {
      const latencies = [0];
      const inner = { ...call, recordLatency: (milliseconds: number) => void latencies.push(milliseconds) };
      const deeper = { ...request, k: Math.max(request.k, DEPTH) };
      const lists = await Promise.all(parts.map((part) => part.retrieve(deeper, inner)));
      call.recordLatency(Math.max(...latencies));
      return fuse(lists).slice(0, request.k);
    },
    async close() {
      await Promise.all(parts.map((part) => part.close?.()));
    },
  };
}

function fuse(lists: Passage[][]): Passage[] {
  const fused = new Map<string, Passage & { score: number }>();
  for (const list of lists) {
    const counted = new Set<string>();
    list.forEach((passage, index) => {
      const key = JSON.stringify(passage.id ?? [passage.documentId, passage.text]);
      if (counted.has(key)) return;
      counted.add(key);
      const earlier = fused.get(key);
      const score = (earlier?.score ?? 0) + 1 / (RANK_OFFSET + index + 1);
      fused.set(key, { ...passage, ...earlier, text: earlier?.text || passage.text, score });
    });
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}
