/** The precision at each rank of a list. */
export function runningPrecision(relevant: readonly boolean[]): number[] {
  let hits = 0;
  return relevant.map((isRelevant, index) => {
    if (isRelevant) hits++;
    return hits / (index + 1);
  });
}
