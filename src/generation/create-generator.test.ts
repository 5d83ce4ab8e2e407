import { expect, test } from "vitest";
import { loopbackServer } from "../../testing/loopback-server.js";
import { generatorFor, systemFor } from "../../testing/systems.js";

const passages = [
  { id: "b", text: "Second {question} $&" },
  { id: "a", text: "First", documentName: "Guide" },
];

async function chatServer() {
  const requests = [];
  const origin = await loopbackServer((body) => {
    requests.push(JSON.parse(body).messages);
    const message = { role: "assistant", content: `Reply ${requests.length}` };
    return { choices: [{ index: 0, message, finish_reason: "stop" }] };
  });
  return { model: { model: "test", url: origin }, requests };
}

test("a function may change its arguments without changing what is judged", async () => {
  const contexts = structuredClone(passages);
  const history = [{ role: "user", content: "Hi" }];
  const generate = await generatorFor((_question, given, options) => {
    given.reverse()[0].text = "changed";
    options.history.push({ role: "user", content: "more" });
    return "Done";
  });
  expect(await generate("q", contexts, history)).toEqual({ answer: "Done" });
  expect(contexts).toEqual(passages);
  expect(history).toHaveLength(1);
});

test.each([[undefined], [null], [42], [{}], [{ answer: null }], [{ answer: "a", contexts: "text" }]])(
  "a reply of the wrong shape is an error, and not an empty answer: %j",
  async (reply) => {
    await expect((await systemFor(() => reply))("q")).rejects.toThrow("from the system function");
  },
);

test("tells no passages field from no passages, and keeps an empty answer", async () => {
  expect(await (await systemFor(() => ({ answer: "" })))("q")).toStrictEqual({ answer: "" });
  const reply = { answer: "a", contexts: [], grounding: ["order 7"], confidence: 0 };
  expect(await (await systemFor(() => reply))("q")).toStrictEqual(reply);
});

test("a chat model is asked anew each time, in the question's language, after the history", async () => {
  const { model, requests } = await chatServer();
  const generate = await generatorFor(model);
  const history = [
    { role: "user", content: "你好" },
    { role: "assistant", content: "您好" },
  ];
  const first = await generate("年假有几天？", passages, history);
  expect(await generate("年假有几天？", passages, history)).not.toEqual(first);
  expect(requests.at(-1)).toEqual([
    { role: "system", content: expect.stringContaining("资料") },
    ...history,
    { role: "user", content: expect.stringContaining("年假有几天？") },
  ]);
});

test("fills a prompt once, so that users' text stays text", async () => {
  const { model, requests } = await chatServer();
  await (await generatorFor({ model, prompt: "{{ context }}|{question}" }))("{{context}}?", passages);
  expect(requests.at(-1)).toEqual([
    { role: "user", content: "[1] Second {question} $&\n\n[2] Guide\nFirst|{{context}}?" },
  ]);
});

test("takes a prompt without placeholders as instructions, and refuses one with half of them", async () => {
  const { model, requests } = await chatServer();
  await (await generatorFor({ ...model, prompt: "Be brief." }))("q", passages);
  expect(requests.at(-1)[0]).toEqual({ role: "system", content: "Be brief." });
  await expect(generatorFor({ model, prompt: "{{question}}" })).rejects.toThrow("needs both");
});

test("a built-in generator is not left to refuse because its passages have no text", async () => {
  const generate = await generatorFor("extractive");
  await expect(generate("Why?", [{ id: "a", text: "" }])).rejects.toThrow("no text");
});
