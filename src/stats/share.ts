/** The share of `items` for which `holds` is true. The caller decides what an empty list means. */
export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let count = 0;
  for (const item of items) if (holds(item)) count++;
  return count / items.length;
}
