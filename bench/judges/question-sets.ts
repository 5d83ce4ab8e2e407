import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { seededRandom } from "../../src/stats/seeded-random.js";
import { searchTerms } from "../../src/text/search-terms.js";
import { splitSentences } from "../../src/text/split-sentences.js";
import { isHeldBack, readJsonLines } from "./rows.js";

const caseSchema = z.object({
  question: z.string(),
  reference: z.string().optional(),
  relevantIds: z.array(z.string()),
});
const documentSchema = z.object({ id: z.string(), text: z.string() });

export interface Question {
  question: string;
  reference: string;
  gold: string;
  /** The gold passage's sentence that holds the reference, or most of it. */
  sentence: string;
  /** The passages that a search would return beside the gold one. */
  neighbours: string[];
  heldBack: boolean;
}

const NEIGHBOURS = 4;

/** The answerable questions of every set in DATA/qa, in a fixed random order. */
export async function loadQuestionSets(data: string): Promise<{ name: string; questions: Question[] }[]> {
  const names = (await readdir(join(data, "qa"))).sort();
  return Promise.all(names.map(async (name) => ({ name, questions: await loadQuestions(join(data, "qa", name)) })));
}

async function loadQuestions(folder: string): Promise<Question[]> {
  const documents = await readJsonLines(join(folder, "corpus.jsonl"), documentSchema);
  const search = searcher(documents.map(({ text }) => text));
  const random = seededRandom(3);
  return (await readJsonLines(join(folder, "cases.jsonl"), caseSchema))
    .flatMap(({ question, reference, relevantIds }) => {
      const gold = documents.find(({ id }) => relevantIds.includes(id))?.text;
      if (!reference || !gold) return [];
      const holding = splitSentences(gold).filter((sentence) => sentence.includes(reference));
      const [sentence = gold] =
        holding.length > 0 ? searcher(holding)(question) : searcher(splitSentences(gold))(reference);
      const neighbours = search(question)
        .filter((text) => text !== gold)
        .slice(0, NEIGHBOURS);
      return { order: random(), question, reference, gold, sentence, neighbours, heldBack: isHeldBack(gold) };
    })
    .sort((a, b) => a.order - b.order);
}

/** Ranks texts by the rarity of the terms that they share with a query. */
function searcher(texts: string[]): (query: string) => string[] {
  const bags = texts.map((text) => new Set(searchTerms(text)));
  return (query) => {
    const scores = texts.map(() => 0);
    for (const term of new Set(searchTerms(query))) {
      const holders = bags.flatMap((bag, place) => (bag.has(term) ? place : []));
      for (const place of holders) scores[place] = (scores[place] ?? 0) + Math.log(1 + texts.length / holders.length);
    }
    return texts
      .map((text, place) => ({ text, score: scores[place] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map(({ text }) => text);
  };
}
