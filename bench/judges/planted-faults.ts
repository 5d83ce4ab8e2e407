import type { Judge } from "../../src/judges/judge.js";
import { splitReference } from "../../src/judges/split-reference.js";
import { plainCall } from "../../src/models/call.js";
import { cleanAnswer } from "../../src/text/clean-answer.js";
import { splitSentences } from "../../src/text/split-sentences.js";
import { figure, mean } from "./measures.js";
import { type Finding, type Planted, plantFaults } from "./plant-faults.js";
import { printTable } from "./print-table.js";
import { loadQuestionSets } from "./question-sets.js";

/** Prints how often the first fault in the judge's evidence is the one that was planted. */
export async function printPlantedFaults(data: string, judge: Judge, sample?: number): Promise<void> {
  const sets = await loadQuestionSets(data);
  const results: { set: string; kind: string; heldBack: boolean; right: boolean }[] = [];
  for (const { name, questions } of sets)
    for (const [place, own] of questions.slice(0, sample).entries()) {
      const other = [...questions.slice(place), ...questions].find(({ gold }) => gold !== own.gold);
      for (const planted of other ? plantFaults(own, other) : []) {
        const right = (await firstFinding(judge, planted)) === planted.expected;
        results.push({ set: name, kind: planted.kind, heldBack: own.heldBack, right });
      }
    }
  const share = (some: typeof results): string =>
    `${figure(mean(some.map(({ right }) => Number(right))))} of ${some.length}`;
  const cells = (some: typeof results): string[] => [
    ...sets.map(({ name }) => share(some.filter(({ set }) => set === name))),
    share(some.filter(({ heldBack }) => heldBack)),
  ];
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  printTable(
    `planted faults found: ${judge.name}`,
    ["answer", ...sets.map(({ name }) => name), "held-back rows"],
    [...kinds.map((kind) => [kind, ...cells(results.filter((one) => one.kind === kind))]), ["all", ...cells(results)]],
  );
}

/** In the order that diagnosis looks, and stricter: any flaw at all counts. */
export async function firstFinding(judge: Judge, { question, reference, passages, answer }: Planted): Promise<Finding> {
  const asked = { question, history: [] };
  const referenceClaims = splitReference(reference);
  const sentences = splitSentences(cleanAnswer(answer));
  if (passages.length === 0) return "no evidence";
  const contexts = await judge.contexts({ ...asked, referenceClaims, passages }, plainCall());
  if (contexts.referenceClaims.some(({ supportedBy }) => supportedBy.length === 0)) return "no evidence";
  const { stance, claims, parts } = await judge.answer({ ...asked, passages, sentences }, plainCall());
  if (stance === "refused" || stance === "asked_to_clarify") return "refused";
  if (claims.some(({ verdict }) => verdict !== "supported")) return "hallucinated";
  const compared = await judge.reference({ ...asked, referenceClaims, sentences }, plainCall());
  if (compared.claims.some(({ verdict }) => verdict === "contradicted")) return "incorrect";
  if (claims.length === 0 || claims.some(({ onTopic }) => !onTopic)) return "off topic";
  const isMissing = compared.claims.some(({ essential, verdict }) => essential && verdict === "missed");
  return isMissing || parts.some(({ addressed }) => !addressed) ? "incomplete" : "sound";
}
