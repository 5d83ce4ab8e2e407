import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { retrieverFor } from "../../../../testing/systems.js";
import { jsonLines } from "../../../../testing/temp-dir.js";
import { InputError } from "../../../errors.js";

const url = process.env.OPENSEARCH_URL;

async function indexOf(documents) {
  expect(url, "OPENSEARCH_URL must name a server").toBeDefined();
  const index = `passages-${randomUUID()}`;
  const body = jsonLines(documents.flatMap(({ id, ...source }) => [{ index: { _id: id } }, source]));
  const headers = { "content-type": "application/x-ndjson" };
  const reply = await fetch(`${url}/${index}/_bulk?refresh=true`, { method: "POST", headers, body });
  expect(await reply.json()).toMatchObject({ errors: false });
  onTestFinished(() => fetch(`${url}/${index}`, { method: "DELETE" }));
  return { preset: "elasticsearch", url, index, field: "body" };
}

test("searches a real server in both languages, past its default of ten results", async () => {
  const filler = Array.from({ length: 20 }, (_, n) => ({ id: `f${n}`, body: `Travel rule ${n}` }));
  const spec = await indexOf([...filler, { id: "007", body: "员工每年有十天年假", title: "假期" }]);
  const retrieve = await retrieverFor(spec);
  expect(await retrieve('"年假" 有几天？')).toEqual([
    { id: "007", text: "员工每年有十天年假", documentName: "假期", score: expect.any(Number) },
  ]);
  const travel = await retrieve("travel 7", { k: 15 });
  expect(travel).toHaveLength(15);
  expect(travel[0].id).toBe("f7");
  expect(await retrieve("zebra")).toEqual([]);
});

test("passes on the server's reason for a bad query, and stops on an index that does not exist", async () => {
  const spec = await indexOf([{ id: "a", body: "Text" }]);
  const misspelt = await retrieverFor({ ...spec, body: { query: { mtach: { body: "{{question}}" } } } });
  await expect(misspelt("q")).rejects.toThrow("unknown query [mtach]");
  const missing = await retrieverFor({ ...spec, index: "no-such-index" });
  await Promise.allSettled([missing("1"), missing("2")]);
  await expect(missing("3")).rejects.toThrow(InputError);
});
