import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { loopbackServer } from "../../../../testing/loopback-server.js";
import { sendEvents } from "../../../../testing/send-events.js";
import { retrieverFor, systemFor } from "../../../../testing/systems.js";
import { InputError } from "../../../errors.js";

beforeEach(() => void vi.stubEnv("SERVER_KEY", "key-0123456"));
afterEach(() => void vi.unstubAllEnvs());

/** Each reply is JSON, a list of events, or a function of the response. */
async function serve(...replies) {
  const requests = [];
  const url = await loopbackServer((body, response, { url: path, headers }) => {
    requests.push({ path, headers, body: JSON.parse(body) });
    const reply = replies[Math.min(requests.length, replies.length) - 1];
    if (typeof reply === "function") return reply(response);
    return Array.isArray(reply) ? sendEvents(response, reply) : reply;
  });
  return { settings: { url, apiKeyEnv: "SERVER_KEY" }, requests };
}

const status = (code, body) => (response) => response.writeHead(code).end(JSON.stringify(body));
const delta = (content) => ({ choices: [{ delta: { content }, finish_reason: null }] });
const history = [
  { role: "user", content: "Hi" },
  { role: "assistant", content: "Hello" },
];
const passage = { id: "c1", text: "T", score: 0.5, documentId: "d1", documentName: "guide.md" };

describe("openai", () => {
  const ask = async (reply) => (await systemFor({ preset: "openai", ...(await serve(reply)).settings }))("q");

  test("sends the conversation, and finds passages beside the message", async () => {
    const { settings, requests } = await serve({ choices: [{ message: { content: "A", reference: [passage] } }] });
    const spec = {
      preset: "openai",
      ...settings,
      url: `${settings.url}/v1/`,
      model: "m",
      body: { extra_body: { reference: true } },
    };
    expect(await (await systemFor(spec))("q", { history })).toEqual({ answer: "A", contexts: [passage] });
    expect(requests[0]).toMatchObject({
      path: "/v1/chat/completions",
      headers: { authorization: "Bearer key-0123456" },
    });
    const messages = [...history, { role: "user", content: "q" }];
    expect(requests[0].body).toEqual({ model: "m", messages, stream: false, extra_body: { reference: true } });
  });

  test("reads a refusal and a stream, but no filtered or unfinished answer", async () => {
    expect(await ask({ choices: [{ message: { content: null, refusal: "No." } }] })).toEqual({ answer: "No." });
    const thinking = { choices: [{ delta: { reasoning_content: "Hm" } }] };
    expect(await ask([thinking, delta("Ten"), delta(" days"), "[DONE]"])).toEqual({ answer: "Ten days" });
    await expect(ask({ choices: [{ message: { content: null }, finish_reason: "content_filter" }] })).rejects.toThrow(
      "content_filter",
    );
    await expect(ask([delta("Ten")])).rejects.toThrow("stopped before the end");
  });
});

describe("dify", () => {
  const ask = async (events) => (await systemFor({ preset: "dify", ...(await serve(events)).settings }))("q");
  const say = (event, answer) => ({ event, answer });
  const end = { event: "message_end", metadata: { retriever_resources: [] } };

  test("searches a knowledge base, and waits out its rate limit, which is a 403", async () => {
    const segment = { id: "c1", document_id: "d1", content: "Q", answer: "A", document: { name: "guide.md" } };
    const limited = status(403, {
      code: "forbidden",
      message: "You have reached the knowledge base request rate limit.",
    });
    const { settings, requests } = await serve(limited, { records: [{ segment, score: 0.5 }] });
    const retrieve = await retrieverFor({ preset: "dify", ...settings, url: `${settings.url}/v1`, dataset: "kb" });
    expect(await retrieve("q")).toEqual([{ ...passage, text: "Q\nA" }]);
    expect(requests[1]).toMatchObject({ path: "/v1/datasets/kb/retrieve", body: { query: "q" } });
    expect(retrieve.obeysK).toBe(false);
    await expect(retrieve("长".repeat(251))).rejects.toThrow("250 characters");
  });

  test("streams a fresh conversation, with the passages at its end", async () => {
    const resource = { segment_id: "c1", document_id: "d1", document_name: "guide.md", content: "T", score: 0.5 };
    const node = { event: "node_finished", data: { text: "inner", error: "handled" } };
    const last = { event: "message_end", metadata: { retriever_resources: [resource] } };
    const { settings, requests } = await serve([
      ["ping", ""],
      node,
      say("message", "Ten"),
      say("message", " days"),
      last,
    ]);
    const reply = await (await systemFor({ preset: "dify", ...settings }))("q", { history });
    expect(reply).toEqual({ answer: "Ten days", contexts: [passage] });
    const query = "user: Hi\nassistant: Hello\nuser: q";
    expect(requests[0].body).toEqual({ query, inputs: {}, user: "ragtriage", response_mode: "streaming" });
  });

  test("does not append a whole answer, nor take an empty list of citations for an empty retrieval", async () => {
    expect(await ask([say("agent_message", "Draft"), say("message", "Final"), end])).toStrictEqual({ answer: "Final" });
    expect(await ask([say("message", "Rude"), say("message_replace", "Blocked"), end])).toEqual({ answer: "Blocked" });
  });

  test("fails on an error, a failed workflow and a cut stream", async () => {
    await expect(ask([say("message", "Half"), { event: "error", status: 400, message: "quota" }])).rejects.toThrow(
      "quota",
    );
    await expect(ask([{ event: "workflow_finished", data: { status: "failed", error: "bad node" } }])).rejects.toThrow(
      "bad node",
    );
    await expect(ask([say("message", "Half")])).rejects.toThrow("before message_end");
  });
});

describe("ragflow", () => {
  const chunk = { id: "c1", document_id: "d1", content: "T", similarity: 0.5 };
  const ask = async (reply) =>
    (await systemFor({ preset: "ragflow", chat: "bot", ...(await serve(reply)).settings }))("q");
  const frame = (answer, more) => ({ code: 0, data: { answer, reference: {}, ...more } });

  test("asks for k as the page size", async () => {
    const { settings, requests } = await serve({
      code: 0,
      data: { chunks: [{ ...chunk, document_keyword: "guide.md" }] },
    });
    expect(await (await retrieverFor({ preset: "ragflow", ...settings, dataset: "kb" }))("q")).toEqual([passage]);
    expect(requests[0].path).toBe("/api/v1/retrieval");
    expect(requests[0].body).toEqual({ question: "q", dataset_ids: ["kb"], page_size: 5 });
  });

  test("strips citation marks and reasoning, from any form of reply", async () => {
    const reference = { chunks: [{ ...chunk, document_name: "guide.md" }] };
    const expected = { answer: "Ten days.", contexts: [passage] };
    const done = { code: 0, data: true };
    expect(await ask(frame("Ten days [ID:0].", { reference }))).toEqual(expected);
    const thinking = [frame("", { start_to_think: true }), frame("Hm"), frame("", { end_to_think: true })];
    expect(await ask([...thinking, frame("Ten"), frame(" days."), frame("", { reference }), done])).toEqual(expected);
    expect(await ask([frame("Ten"), frame("Ten days"), frame("Ten days [ID:0].", { reference }), done])).toEqual(
      expected,
    );
  });

  test("fails on errors inside a 200, and stops on a wrong key or without a chat", async () => {
    await expect(ask({ code: 102, message: "No such chat" })).rejects.toThrow("No such chat");
    await expect(ask(frame("**ERROR**: model is down"))).rejects.toThrow("model is down");
    await expect(ask({ code: 109, data: false, message: "Authentication error: API key is invalid!" })).rejects.toThrow(
      InputError,
    );
    await expect(systemFor({ preset: "ragflow", ...(await serve({})).settings })).rejects.toThrow("chat");
  });
});

describe("fastgpt", () => {
  const slim = { id: "c1", collectionId: "d1", sourceName: "guide.md", score: 0.5 };
  const quote = {
    ...slim,
    q: "T",
    a: "",
    score: [
      { type: "embedding", value: 0.9 },
      { type: "reRank", value: 0.5 },
    ],
  };
  const ask = async (reply) => (await systemFor({ preset: "fastgpt", ...(await serve(reply)).settings }))("q");
  const choices = [{ message: { content: "A" } }];

  test.each([[{ list: [quote] }], [[{ ...slim, q: "T" }]]])(
    "reads new and old searches, and never sends k as the limit",
    async (data) => {
      const { settings, requests } = await serve({ code: 200, data });
      const retrieve = await retrieverFor({
        preset: "fastgpt",
        ...settings,
        url: `${settings.url}/api`,
        dataset: "kb",
      });
      expect(await retrieve("q")).toEqual([passage]);
      expect(requests[0]).toMatchObject({
        path: "/api/core/dataset/searchTest",
        body: { datasetId: "kb", text: "q", limit: 5000 },
      });
    },
  );

  test("reads quotes with and without text, and tells no search from an empty one", async () => {
    const contexts = [passage, { ...passage, text: "" }];
    expect(await ask({ choices, responseData: [{}, { quoteList: [quote, slim] }] })).toEqual({ answer: "A", contexts });
    expect(await ask({ choices, responseData: [{}] })).toStrictEqual({ answer: "A" });
    expect(await ask({ choices, responseData: [{ quoteList: [] }] })).toEqual({ answer: "A", contexts: [] });
    const content = [
      { type: "reasoning", reasoning: { content: "Hm" } },
      { type: "text", text: { content: "A" } },
    ];
    expect(await ask({ choices: [{ message: { content } }] })).toEqual({ answer: "A" });
  });

  test("reads on after [DONE], where the quotes come", async () => {
    const events = [
      ["flowNodeStatus", { status: "running" }],
      ["fastAnswer", delta("Ten")],
      ["answer", delta(" days")],
      ["answer", "[DONE]"],
      ["flowResponses", [{ quoteList: [quote] }]],
    ];
    expect(await ask(events)).toEqual({ answer: "Ten days", contexts: [passage] });
  });

  test("stops on a wrong key, which is a 500", async () => {
    await expect(ask(status(500, { code: 514, statusText: "unAuthApiKey", message: "bad key" }))).rejects.toThrow(
      InputError,
    );
  });
});

describe("elasticsearch", () => {
  const hits = { hits: [{ _id: "c1", _score: null, _source: { id: "other", body: { zh: "T" } } }] };
  const open = async (reply, more) => {
    const { settings, requests } = await serve(reply);
    return {
      requests,
      retrieve: await retrieverFor({ preset: "elasticsearch", ...settings, index: "docs", field: "body.zh", ...more }),
    };
  };

  test("matches one field", async () => {
    const { retrieve, requests } = await open({ timed_out: false, _shards: { failed: 0 }, hits });
    expect(await retrieve("q")).toEqual([{ id: "c1", text: "T" }]);
    expect(requests[0]).toMatchObject({ path: "/docs/_search", headers: { authorization: "ApiKey key-0123456" } });
    expect(requests[0].body).toEqual({ query: { match: { "body.zh": "q" } }, size: 5 });
  });

  test.each([[{ timed_out: true }], [{ _shards: { failed: 1 } }]])("refuses partial results: %j", async (mark) => {
    await expect((await open({ ...mark, hits })).retrieve("q")).rejects.toThrow("partial");
  });

  test("adds no word search to a vector search", async () => {
    const embeddings = { embedQuery: async () => [1, 0.5], embedDocuments: async () => [] };
    const { retrieve, requests } = await open(
      { hits },
      { embeddings, body: { knn: { field: "v", query_vector: "{{vector}}" } } },
    );
    await retrieve("q");
    expect(requests[0].body).toEqual({ knn: { field: "v", query_vector: [1, 0.5] }, size: 5 });
  });
});

test("qdrant is sent a vector, asked for payloads, and its 64-bit ids are kept whole", async () => {
  const reply = '{"status":"ok","result":{"points":[{"id":9007199254740993,"score":0.5,"payload":{"text":"T"}}]}}';
  const { settings, requests } = await serve((response) => response.end(reply));
  const embeddings = { embedQuery: async () => [1, 0.5], embedDocuments: async () => [] };
  const retrieve = await retrieverFor({ preset: "qdrant", ...settings, collection: "docs", embeddings });
  expect(await retrieve("q")).toEqual([{ id: "9007199254740993", text: "T", score: 0.5 }]);
  expect(requests[0]).toMatchObject({ path: "/collections/docs/points/query", headers: { "api-key": "key-0123456" } });
  expect(requests[0].body).toEqual({ query: [1, 0.5], limit: 5, with_payload: true });
  await expect(retrieverFor({ preset: "qdrant", ...settings, collection: "docs" })).rejects.toThrow(
    "embeddings: needed",
  );
});
