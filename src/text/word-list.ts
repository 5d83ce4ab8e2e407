/** The words of a list written with spaces or line breaks between them. */
export function wordList(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** Reads "buy=bought=purchased sell=sold" as a map from each word to the first of its group. */
export function wordGroups(groups: string): Map<string, string> {
  return new Map(
    wordList(groups).flatMap((group) => {
      const words = group.split("=");
      return words.map((word): [string, string] => [word, words[0] ?? word]);
    }),
  );
}
