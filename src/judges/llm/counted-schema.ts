import { z } from "zod";

/** A server that enforces schemas then cannot leave an entry out. Here the ids are checked, which says more. */
export function exactly<Item extends z.ZodType>(count: number, item: Item): z.ZodArray<Item> {
  return z.array(item).meta({ minItems: count, maxItems: count });
}

/** Builds the schema for each combination of counts once: that costs more than the rest of a request. */
export function byCounts<Counts extends number[], Schema>(
  build: (...counts: Counts) => Schema,
): (...counts: Counts) => Schema {
  const built = new Map<string, Schema>();
  return (...counts) => {
    const schema = built.get(counts.join()) ?? build(...counts);
    built.set(counts.join(), schema);
    return schema;
  };
}
