import { contentWords } from "../../text/content-words.js";
import { splitSentences } from "../../text/split-sentences.js";
import type { Citation } from "../evidence.js";

// Sizes are in bytes of UTF-8: about four make a token, in English and in Chinese alike.
const PREMISE_SIZE = 900;
const WINDOW_SIZE = 600;
const PIECE_SIZE = 480;
const MOST_CORE_PIECES = 5;
/** Below this, a piece adds only words that stand all over the passages. */
const LEAST_GAIN = 0.5;

/** A sentence of a passage, or a part of a very long one. */
export interface Piece extends Citation {
  size: number;
  words: Set<string>;
}

export interface Premise {
  /** What the model reads. */
  text: string;
  /** The pieces that hold the claim's words, the closest first. */
  citations: Citation[];
}

export function readPieces(passages: readonly string[]): Piece[] {
  return passages.flatMap((text, passage) =>
    splitSentences(text)
      .flatMap(cutToSize)
      .map((quote) => ({ passage, quote, size: Buffer.byteLength(quote), words: new Set(contentWords(quote)) })),
  );
}

/** Cuts at punctuation where it can, else between words, else anywhere. */
export function cutToSize(sentence: string): string[] {
  const fits = (text: string): boolean => Buffer.byteLength(text) <= PIECE_SIZE;
  if (fits(sentence)) return [sentence];
  const atoms = sentence
    .split(/(?<=[,;:] |[，；：、])/)
    .flatMap((clause) => (fits(clause) ? clause : (clause.match(/\S{1,100}\s?|\s/gu) ?? [])));
  const parts: string[] = [];
  let part = "";
  for (const atom of atoms) {
    if (!fits(part + atom)) {
      parts.push(part);
      part = "";
    }
    part += atom;
  }
  return [...parts, part].map((text) => text.trim()).filter(Boolean);
}

/**
 * The few pieces, from anywhere in the passages, that together hold most of the claim. Where they leave some of it
 * unsaid, their neighbours join them: those say who "he" is, or say the rest in other words.
 */
export function choosePremise(claim: string, pieces: readonly Piece[]): Premise {
  const words = [...new Set(contentWords(claim))];
  const holders = (word: string): number => pieces.reduce((count, piece) => count + Number(piece.words.has(word)), 0);
  const wanted = new Map(words.map((word) => [word, 1 / Math.sqrt(holders(word) || 1)]));
  const chosen = new Set<number>();
  let room = PREMISE_SIZE;
  const isFree = (place: number): boolean => !chosen.has(place) && (pieces[place]?.size ?? Infinity) <= room;
  const take = (place: number): void => {
    chosen.add(place);
    room -= pieces[place]?.size ?? 0;
  };

  while (chosen.size < MOST_CORE_PIECES) {
    let best = { place: -1, gain: -1 };
    for (const [place, piece] of pieces.entries()) {
      let gain = 0;
      for (const [word, weight] of wanted) if (piece.words.has(word)) gain += weight;
      if (gain > best.gain && isFree(place)) best = { place, gain };
    }
    if (best.gain < (chosen.size > 0 ? LEAST_GAIN : 0)) break;
    take(best.place);
    for (const word of pieces[best.place]?.words ?? []) wanted.delete(word);
  }

  const core = [...chosen];
  for (const step of wanted.size > 0 ? [-1, 1, -2, 2] : [])
    for (const place of core)
      if (pieces[place + step]?.passage === pieces[place]?.passage && isFree(place + step)) take(place + step);
  const at = (places: number[]): Piece[] => places.flatMap((place) => pieces[place] ?? []);
  return premiseOf(at([...chosen].sort((a, b) => a - b)), at(core));
}

/** For a claim in another language, which shares no words to steer by: all the pieces, in overlapping windows. */
export function windowsOver(pieces: readonly Piece[]): Premise[] {
  const windows: Piece[][] = [];
  let size = 0;
  for (const piece of pieces) {
    const open = windows.at(-1) ?? [];
    const last = open.at(-1);
    if (last?.passage === piece.passage && size + piece.size <= WINDOW_SIZE) {
      open.push(piece);
      size += piece.size;
    } else {
      const overlap = last?.passage === piece.passage ? [last] : [];
      windows.push([...overlap, piece]);
      size = (overlap[0]?.size ?? 0) + piece.size;
    }
  }
  return windows.map((window) => premiseOf(window, window));
}

function premiseOf(read: readonly Piece[], cited: readonly Piece[]): Premise {
  return {
    text: read.map(({ quote }) => quote).join(" "),
    citations: cited.map(({ passage, quote }) => ({ passage, quote })),
  };
}
