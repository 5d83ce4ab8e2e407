export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The sum of the products of two lists' deviations from their means. */
export function crossDeviations(first: readonly number[], second: readonly number[]): number {
  const [x, y] = [mean(first), mean(second)];
  return sum(first.map((value, place) => (value - x) * ((second[place] ?? y) - y)));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
