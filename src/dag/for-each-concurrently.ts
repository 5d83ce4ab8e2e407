/**
 * Works through a stream with at most `limit` items in hand, so that memory stays flat.
 * After a failure it takes no more, waits for those in hand, and throws the first error.
 */
export async function forEachConcurrently<Item>(
  items: AsyncIterable<Item>,
  limit: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  let inHand = 0;
  let wake = (): void => {};
  const oneToFinish = (): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
    });

  try {
    for await (const item of items) {
      if (errors.length > 0) break;
      inHand++;
      work(item)
        .catch((error: unknown) => errors.push(error))
        .finally(() => {
          inHand--;
          wake();
        });
      while (inHand >= limit) await oneToFinish();
    }
  } finally {
    while (inHand > 0) await oneToFinish();
  }
  if (errors.length > 0) throw errors[0];
}
