export interface Hit {
  /** A position in the corpus. */
  index: number;
  score: number;
}

/** The k highest scores above `floor`, best first. Equal scores keep the corpus's order. */
export function topScores(scores: Float32Array | Float64Array, k: number, floor: number): Hit[] {
  const best: Hit[] = [];
  const trim = (): Hit[] => best.sort((a, b) => b.score - a.score || a.index - b.index).splice(k);
  let toBeat = floor;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] ?? floor;
    if (score <= toBeat || best.push({ index, score }) < 2 * k) continue;
    trim();
    toBeat = best.at(-1)?.score ?? floor;
  }
  trim();
  return best;
}
