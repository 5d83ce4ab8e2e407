import { expect, test, vi } from "vitest";
import { generatorFor, retrieverFor } from "../../../testing/systems.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { InputError, stopsTheRun } from "../../errors.js";

const PROGRAM = `
const reply = (fields) => console.log(JSON.stringify(fields));
console.log("Loading the index...");
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, question, k, contexts } = JSON.parse(line);
  if (question === "crash") throw new Error("out of memory");
  if (question === "hang") for (;;);
  if (question === "fail") return reply({ id, error: "no such tenant" });
  if (question === "no id") return reply({ contexts: [] });
  if (question === "linger") setInterval(() => {}, 1000);
  console.log(line);
  reply({ level: "info" });
  const passages = [{ id: process.pid, text: question + k }];
  setTimeout(() => reply({ id, answer: contexts?.[0].text, contexts: passages }), question === "slow" ? 200 : 0);
});`;

const env = (more) => ({ baseDir: tempDir({ "program.cjs": PROGRAM }), ...more });
const inShell = { command: `"${process.execPath}" program.cjs` };
const direct = { command: [process.execPath, "program.cjs"] };
const isGone = (pid) => vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow(), 10_000);

test("one process answers every question, whatever else it prints", async () => {
  const retrieve = await retrieverFor(inShell, env());
  const questions = ["年假\n几天？", '"; exit 1', "长".repeat(200_000)];
  const passages = (await Promise.all(questions.map((question) => retrieve(question)))).flat();
  expect(passages.map(({ text }) => text)).toEqual(questions.map((question) => `${question}5`));
  expect(new Set(passages.map(({ id }) => id)).size).toBe(1);
});

test("pairs replies that come out of order, and gives a generator its passages", async () => {
  const retrieve = await retrieverFor({ ...direct, concurrency: 2 }, env());
  expect(await Promise.all([retrieve("slow"), retrieve("quick")])).toMatchObject([
    [{ text: "slow5" }],
    [{ text: "quick5" }],
  ]);
  expect(await (await generatorFor(direct, env()))("q", [{ text: "T" }])).toEqual({ answer: "T" });
});

test.each([
  ["crash", "out of memory"],
  ["fail", "no such tenant"],
])("a %s fails one case, even the first", async (question, message) => {
  const retrieve = await retrieverFor(direct, env());
  const error = await retrieve(question).catch((reason) => reason);
  expect(error.message).toContain(message);
  expect(stopsTheRun(error)).toBe(false);
  expect(await retrieve("next")).toMatchObject([{ text: "next5" }]);
});

test("a process that hangs is ended and started again", async () => {
  const retrieve = await retrieverFor(direct, env({ timeoutSeconds: 2 }));
  const [{ id: pid }] = await retrieve("first");
  await expect(retrieve("hang")).rejects.toThrow("no reply in 2 s");
  expect(await retrieve("next")).toMatchObject([{ text: "next5" }]);
  await isGone(pid);
});

test("closing ends a process that would stay", async () => {
  const retrieve = await retrieverFor(direct, env());
  const [{ id: pid }] = await retrieve("linger");
  await retrieve.close();
  await isGone(pid);
});

test.each([
  [{ command: "no-such-program" }, "q", "no-such-program"],
  [{ command: ["no-such-program"] }, "q", "could not start"],
  [{ command: [process.execPath, "missing.cjs"] }, "q", "Cannot find module"],
  [direct, "no id", 'the request\'s "id"'],
])("a program that can never work stops the run: %j", async (spec, question, message) => {
  const retrieve = await retrieverFor(spec, env());
  await retrieve(question).catch(() => {});
  const error = await retrieve(question).catch((reason) => reason);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
