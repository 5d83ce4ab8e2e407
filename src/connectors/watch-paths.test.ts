import { expect, test } from "vitest";
import { loopbackServer } from "../../testing/loopback-server.js";
import { retrieverFor, systemFor } from "../../testing/systems.js";
import { InputError } from "../errors.js";

const passage = { key: "7", body: "T", points: 4, file: "a.md" };
const PATHS = { contexts: "found", id: "key", text: "body", score: "points", documentName: "file" };
const REPLIES = {
  full: { answer: "A", found: [passage] },
  empty: { answer: "A", found: [] },
  unnamed: { answer: "A", found: [{ ...passage, file: undefined }] },
  nullName: { answer: "A", found: [{ ...passage, file: null }] },
  blocked: { blocked: true },
};

/** Each question names its reply. Gives "ok", "error", or the message that stopped the run. */
async function outcomes(open, paths: object, questions: string[]) {
  const url = await loopbackServer((body) => REPLIES[JSON.parse(body).question]);
  const ask = await open({ url, paths: { ...PATHS, ...paths } }, { concurrency: 1 });
  const failed = (error) => (error instanceof InputError ? error.message : "error");
  return Promise.all(questions.map((question) => ask(question).then(() => "ok", failed)));
}

test.each(["score", "documentId", "documentName"])("a mistyped paths.%s stops the run", async (field) => {
  const stopped = expect.stringMatching(new RegExp(`^paths.${field}: no passage .* has "typo".*points: 4`));
  for (const open of [retrieverFor, systemFor]) {
    const got = await outcomes(open, { [field]: "typo" }, ["full", "empty", "full", "full"]);
    expect(got).toEqual(["ok", "ok", "ok", stopped]);
  }
});

test.each(["id", "text"])("a mistyped paths.%s stops the run, whatever the empty lists between", async (field) => {
  const got = await outcomes(retrieverFor, { [field]: "typo" }, ["full", "empty", "full", "full"]);
  expect(got).toEqual(["error", "ok", "error", expect.stringContaining(`no ${field} at "typo"`)]);
});

test.each([
  ["contexts", retrieverFor],
  ["answer", systemFor],
])("a mistyped paths.%s stops the run", async (field, open) => {
  const got = await outcomes(open, { [field]: "typo" }, ["full", "full", "full"]);
  expect(got).toEqual(["error", "error", expect.stringContaining('nothing at "typo"')]);
});

test.each([
  [["unnamed", "full", "unnamed", "unnamed", "unnamed"]],
  [["nullName", "nullName", "nullName"]],
  [["blocked", "full", "blocked", "blocked", "blocked"]],
])("a path that has led somewhere never stops the run: %j", async (questions) => {
  expect(await outcomes(retrieverFor, {}, questions)).toEqual(
    questions.map((question) => (question === "blocked" ? "error" : "ok")),
  );
});
