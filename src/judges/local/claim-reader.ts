import type { Call } from "../../models/call.js";
import { contentWords } from "../../text/content-words.js";
import { detectLanguage } from "../../text/language.js";
import { standsIn } from "../builtin/sources.js";
import type { Citation } from "../evidence.js";
import { choosePremise, cutToSize, type Piece, readPieces, windowsOver } from "./choose-premise.js";
import type { Entailment, EntailmentModel } from "./entailment-model.js";

export interface Reading extends Entailment {
  citations: Citation[];
  /** The passages are in the other language, so rules that compare words know nothing of it. */
  isTranslated: boolean;
}

/** A claim with fewer content words, such as "1901" or "Yes", states nothing without its question. */
const LEAST_WORDS = 3;
/** A near copy shares all but one of its words with one sentence, or this much of them. */
const NEAR_COPY = 0.85;
const HAN = /\p{sc=Han}/u;

/** Neither method reads a bare or a copied claim, which the rules judge better. */
export interface ClaimReader {
  /** Reads the claim against the best evidence in the passages. */
  read(claim: string): Promise<Reading | undefined>;
  /** Reads a near copy against its one source sentence, where a small model is at its surest, and no other claim. */
  compare(claim: string): Promise<Reading | undefined>;
}

export function claimReader(passages: readonly string[], model: EntailmentModel, call: Call): ClaimReader {
  const pieces = readPieces(passages);
  const foreign = {
    zh: passages.map((text) => !HAN.test(text)),
    en: passages.map((text) => detectLanguage(text) === "zh"),
  };

  async function readPart(part: string): Promise<Reading | undefined> {
    const language = detectLanguage(part);
    const isForeign = ({ passage }: Piece): boolean =>
      foreign[language][passage] === true && (language === "zh" || !HAN.test(part));
    const native = pieces.filter((piece) => !isForeign(piece));
    const premises = [
      ...(native.length > 0 ? [{ ...choosePremise(part, native), isTranslated: false }] : []),
      ...windowsOver(pieces.filter(isForeign)).map((window) => ({ ...window, isTranslated: true })),
    ];
    let best: Reading | undefined;
    for (const { text, ...premise } of premises) {
      const reading = { ...premise, ...(await model.infer(text, part, call)) };
      if (!best || reading.entails > best.entails) best = reading;
      if (isEntailed(best)) break;
    }
    return best;
  }

  function survey(claim: string): { isForRules: boolean; source?: Citation } {
    const words = new Set(contentWords(claim));
    if (words.size < LEAST_WORDS) return { isForRules: true };
    const [closest] = choosePremise(claim, pieces).citations;
    if (!closest || standsIn(claim, closest.quote)) return { isForRules: true };
    const shared = new Set(contentWords(closest.quote).filter((word) => words.has(word)));
    // One changed Chinese word changes up to three pairs of characters.
    const oneWord = HAN.test(claim) ? 3 : 1;
    return {
      isForRules: false,
      source: shared.size >= Math.min(words.size - oneWord, NEAR_COPY * words.size) ? closest : undefined,
    };
  }

  return {
    async read(claim) {
      if (survey(claim).isForRules) return undefined;
      const readings = (await Promise.all(cutToSize(claim).map(readPart))).flatMap((reading) => reading ?? []);
      // A long claim is as well supported as its weakest part.
      return readings.sort((a, b) => a.entails - b.entails)[0];
    },
    async compare(claim) {
      const { source } = survey(claim);
      if (!source || cutToSize(claim).length > 1) return undefined;
      return { ...(await model.infer(source.quote, claim, call)), citations: [source], isTranslated: false };
    },
  };
}

/** Sure enough for the model's word to count by itself. */
export function isEntailed({ entails }: Entailment): boolean {
  return entails >= 0.9;
}

export function isContradicted({ contradicts }: Entailment): boolean {
  return contradicts >= 0.98;
}
