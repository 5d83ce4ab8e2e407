import { randomUUID } from "node:crypto";
import { PGVectorStore } from "@langchain/community/vectorstores/pgvector";
import { expect, onTestFinished, test } from "vitest";
import { retrieverFor } from "../../testing/systems.js";

/** A text is an angle in degrees, so that the order by cosine is known. */
const direction = (text) => [Math.cos, Math.sin].map((part) => part((Number.parseInt(text, 10) * Math.PI) / 180));
const embeddings = {
  embedQuery: async (text) => direction(text),
  embedDocuments: async (texts) => texts.map(direction),
};

test("PGVectorStore and its retriever give the k nearest passages, under the ids in their metadata", async () => {
  expect(process.env.POSTGRES_URL, "POSTGRES_URL must name a server with pgvector").toBeDefined();
  const tableName = `passages_${randomUUID().slice(0, 8)}`;
  const postgresConnectionOptions = { connectionString: process.env.POSTGRES_URL };
  const store = await PGVectorStore.initialize(embeddings, { postgresConnectionOptions, tableName, dimensions: 2 });
  onTestFinished(async () => {
    await store.pool.query(`DROP TABLE ${tableName}`);
    await store.end();
  });
  const angles = [0, 10, 20, 30, 40, 50, 60, 70, 80];
  await store.addDocuments(
    angles.map((angle) => ({ pageContent: `${angle}度`, metadata: { id: `a${angle}`, source: "角.md" } })),
  );

  const nearest = [30, 40, 20, 50, 10, 60].map((angle) => ({
    id: `a${angle}`,
    text: `${angle}度`,
    documentName: "角.md",
  }));
  for (const spec of [store, store.asRetriever()]) {
    const retrieve = await retrieverFor(spec);
    expect(await Promise.all([retrieve("33", { k: 6 }), retrieve("33", { k: 2 })])).toEqual([
      nearest,
      nearest.slice(0, 2),
    ]);
  }
});
