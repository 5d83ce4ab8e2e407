import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { loopbackServer } from "../../../testing/loopback-server.js";
import { generatorFor, retrieverFor, systemFor } from "../../../testing/systems.js";
import { InputError, RunStoppedError, stopsTheRun } from "../../errors.js";
import { redactSecrets } from "../../text/redact.js";

afterEach(() => void vi.unstubAllEnvs());

const replying = (reply) => loopbackServer(() => reply);
const sending = (status, body, headers = {}) =>
  loopbackServer((_body, response) => response.writeHead(status, headers).end(body));
const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("requests", () => {
  test("any question arrives unchanged, in a body and in an address", async () => {
    vi.stubEnv("RAG_TOKEN", "never-sent");
    const url = await loopbackServer((body, _response, request) => [
      body,
      new URL(request.url, "http://x").searchParams.get("q"),
    ]);
    const body = { query: { text: "{{question}}", quoted: ["Q: {{ question }}"] }, size: "{{k}}" };
    const retrieve = await retrieverFor({ url: `${url}/?q={{question}}&n=1`, body });
    const awkward = fc.constantFrom('"', "\\", "\n", "{{k}}", `\${RAG_TOKEN}`, "$&", "&n=2#", "年假", "😀", " ", "+%");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: awkward, minLength: 1 }), async (question) => {
        const [sent, inAddress] = await retrieve(question);
        expect(JSON.parse(sent.text)).toEqual({ query: { text: question, quoted: [`Q: ${question}`] }, size: 5 });
        expect(inAddress.text).toBe(question);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("a bare address is sent the question, k or the passages, and the history", async () => {
    const url = await loopbackServer((body) => ({ answer: body }));
    const history = [{ role: "user", content: "Hi" }];
    const asked = await (await systemFor(url))("q", { history });
    expect(JSON.parse(asked.answer)).toEqual({ question: "q", query: "q", k: 5, top_k: 5, history });
    const contexts = [{ id: "a", text: "A" }];
    const generated = await (await generatorFor(url))("q", contexts);
    expect(JSON.parse(generated.answer)).toEqual({ question: "q", query: "q", contexts, history: [] });
  });

  test("a question in the address makes a GET, and k is obeyed only if it is sent", async () => {
    const url = await loopbackServer((body, _response, request) => [request.method + body]);
    const retrieve = await retrieverFor(`${url}/?q={{question}}`);
    expect(await retrieve("q")).toEqual([{ text: "GET" }]);
    expect(retrieve.obeysK).toBe(false);
  });

  test("an answer is not asked for without the case's history", async () => {
    const ask = await systemFor({ url: await replying({ answer: "a" }), body: { q: "{{question}}" } });
    await expect(ask("q", { history: [{ role: "user", content: "Hi" }] })).rejects.toThrow("has a history");
  });

  test.each([
    [{ body: { q: "{{query}}" } }, "{{query}} is not one of its placeholders"],
    [{ body: { q: "question" } }, "never holds the question"],
    [{ body: { q: "{{question}}", k: { "{ k }": null } } }, 'write "{{k}}"'],
    [{ body: { q: "{{vector}}" } }, '"embeddings"'],
    [{ apiKeyEnv: "UNSET_RAG_KEY" }, "UNSET_RAG_KEY"],
    [{ headers: { "x-user": "张三" } }, "The header x-user"],
    [{ header: {} }, '"header"'],
    [{ preset: "difi" }, "the presets for a retriever are"],
    [{ url: "localhost:8000" }, "expected an address"],
  ])("refuses wrong settings before any request: %j", async (settings, message) => {
    const error = await failureOf(retrieverFor({ url: await replying([]), ...settings }));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });
});

describe("replies", () => {
  const passage = { id: "7", text: "T" };

  test.each([
    [[passage]],
    [{ results: [{ id: 7, content: "T" }], took: 3, warnings: [] }],
    [{ code: 200, msg: "ok", data: [{ chunk_id: "7", text: "T" }] }],
    [{ code: 1, data: { list: [passage] } }],
    [{ data: { chunks: [passage] }, error: null }],
    [{ output: [{ page_content: "T", metadata: { id: "7" } }] }],
    [{ matches: [{ id: "7", metadata: { text: "T" } }] }],
    [{ nodes: [{ node: { node_id: "7", text: "T" } }] }],
    [{ ids: [["7"]], documents: [["T"]] }],
    [[[passage, 0.5]]],
    [[{ chunk_id: "7", content: "T", document: { id: "d", text: "All of it" } }]],
  ])("finds the passages of a usual shape without paths: %j", async (reply) => {
    expect(await (await retrieverFor(await replying(reply)))("q")).toMatchObject([passage]);
  });

  test.each([
    [{ answer: "A" }, { answer: "A" }],
    [{ answer: "A", sources: ["guide.pdf"] }, { answer: "A" }],
    [
      { answer: "A", contexts: [] },
      { answer: "A", contexts: [] },
    ],
    [
      { result: "success", data: { answer: "A", sources: [passage] } },
      { answer: "A", contexts: [passage] },
    ],
    [
      { result: "A", source_documents: [passage], confidence: 0.5 },
      { answer: "A", contexts: [passage], confidence: 0.5 },
    ],
    [{ output: { answer: "A", context: "T" } }, { answer: "A", contexts: [{ text: "T" }] }],
  ])("finds the answer of a usual shape without paths: %j", async (reply, expected) => {
    expect(await (await systemFor(await replying(reply)))("q")).toStrictEqual(expected);
  });

  test("follows paths", async () => {
    const url = await replying({ steps: [{}, { found: [{ key: [7], 问: "Q", 答: "A", meta: { file: "f.md" } }] }] });
    const paths = { contexts: "steps[].found[]", id: "key[0]", text: ["问", "答"], documentName: "meta.file" };
    expect(await (await retrieverFor({ url, paths }))("q")).toEqual([{ id: "7", text: "Q\nA", documentName: "f.md" }]);
  });

  test("keeps every digit of a long id, and reads Python's NaN and a wrong content type", async () => {
    const url = await sending(200, '[{"id": 18446744073709551615, "text": "T", "score": NaN}]', {
      "content-type": "text/html",
    });
    expect(await (await retrieverFor(url))("q")).toEqual([{ id: "18446744073709551615", text: "T" }]);
  });

  test.each([
    [{ error: { message: "index is loading" }, results: [] }, "index is loading"],
    [{ success: false, message: "no such tenant", data: [] }, "no such tenant"],
    [{ code: 10004, msg: "知识库不存在", data: [] }, "知识库不存在"],
    [{ found: [passage], warnings: [] }, "set paths.contexts"],
    [{ results: null }, "set paths.contexts"],
    [{ results: [passage], documents: [] }, '"documents" or "results"'],
    [[{ id: "7", 正文: "员工每年享有十天带薪年假" }], "paths.text"],
  ])("fails the case, and never reads it as nothing retrieved: %j", async (reply, message) => {
    const error = await failureOf((await retrieverFor(await replying(reply)))("q"));
    expect(error.message).toContain(message);
    expect(stopsTheRun(error)).toBe(false);
  });

  test.each([
    ["<html>Please sign in</html>", "text/html"],
    ['{"answer": "cut sh', "text/plain"],
    [Buffer.from([0xc4, 0xea, 0xbc, 0xd9]), "text/plain"],
  ])("never takes %s for an answer", async (body, type) => {
    await expect((await systemFor(await sending(200, body, { "content-type": type })))("q")).rejects.toThrow(
      "Cannot use the reply",
    );
  });

  test("refuses a reply without end", async () => {
    const megabyte = Buffer.alloc(1e6, " ");
    const url = await loopbackServer((_body, response) => {
      response.on("drain", () => response.write(megabyte)).write(megabyte);
    });
    await expect((await retrieverFor(url))("q")).rejects.toThrow("over the limit of 64 MB");
  });
});

describe("faults", () => {
  test("a search is tried again after a passing fault, and an answer only if it never began", async () => {
    const statuses = [502, 200, 429, 502, 200];
    const url = await loopbackServer((_body, response) =>
      response.writeHead(statuses.shift()).end('{"contexts":[],"answer":"A"}'),
    );
    expect(await (await retrieverFor(url))("q")).toEqual([]);
    await expect((await systemFor(url))("q")).rejects.toThrow("answered 502");
    expect(statuses).toEqual([200]);
  });

  test("a reply slower than the idle limit arrives, and a rate limit is waited out for as long as it asks", async () => {
    let limitedAt: number | undefined;
    const url = await loopbackServer(async (body, response) => {
      if (body.includes("slow")) return sleep(1200, { answer: "slow" });
      limitedAt ??= Date.now();
      return Date.now() - limitedAt < 990
        ? response.writeHead(429, { "retry-after": ++limits }).end()
        : { answer: "ok" };
    });
    let limits = 0;
    const ask = await systemFor(url);
    expect(await Promise.all([ask("slow"), ask("q")])).toEqual([{ answer: "slow" }, { answer: "ok" }]);
    expect(limits).toBe(1);
  });

  test("a server that never finishes its reply misses the deadline", async () => {
    const url = await loopbackServer((_body, response) => void response.write("\n"));
    await expect((await retrieverFor(url, { timeoutSeconds: 0.1 }))("q")).rejects.toThrow("no reply in 0.1 s");
  });

  test("a wrong key stops the run after one request, and is shown nowhere", async () => {
    vi.stubEnv("RAG_KEY", "sk-wrong-0123456789");
    const handle = vi.fn((_body, response, { headers }) =>
      response.writeHead(401).end(`{"detail":"bad ${headers.authorization}"}`),
    );
    const retrieve = await retrieverFor({ url: await loopbackServer(handle), apiKeyEnv: "RAG_KEY" });
    await failureOf(retrieve("q"));
    const error = await failureOf(retrieve("q"));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain("bad Bearer [redacted]");
    expect(handle).toHaveBeenCalledTimes(1);
  });

  test("keys written into the settings are masked when those are stored", async () => {
    const spec = {
      url: await replying([]),
      headers: { "x-key": "header-secret" },
      body: { q: "{{question}}", auth: { token: "body-secret" } },
    };
    await retrieverFor(spec);
    expect(redactSecrets(JSON.stringify(spec))).not.toContain("-secret");
  });

  test("a rejection stops the run only if the first three requests all get it", async () => {
    const url = await loopbackServer((body, response) =>
      body.includes("blocked") ? response.writeHead(403).end() : [],
    );
    const outcomes = async (questions) => {
      const retrieve = await retrieverFor(url, { concurrency: 1 });
      return Promise.all(questions.map((question) => retrieve(question).catch(stopsTheRun)));
    };
    expect(await outcomes(["blocked", "blocked", "blocked", "fine"])).toEqual([false, false, true, true]);
    expect(await outcomes(["fine", "blocked", "blocked", "blocked"])).toEqual([[], false, false, false]);
  });

  test("a server that has gone stops the run", async () => {
    const url = await loopbackServer((_body, response, { socket }) => {
      socket.server.close();
      return response.setHeader("connection", "close").end("[]");
    });
    const retrieve = await retrieverFor(url);
    await retrieve("q");
    await expect(retrieve("q")).rejects.toThrow(RunStoppedError);
  });

  test("follows a redirect within the origin, and sends nothing to another", async () => {
    const elsewhere = vi.fn(() => []);
    const other = await loopbackServer(elsewhere);
    const url = await loopbackServer((body, response, request) => {
      const location = { "/near": "/near/", "/far": other }[request.url];
      return location ? response.writeHead(307, { location }).end() : [JSON.parse(body).question];
    });
    expect(await (await retrieverFor(`${url}/near`))("q")).toEqual([{ text: "q" }]);
    await expect((await retrieverFor(`${url}/far`))("q")).rejects.toThrow(InputError);
    expect(elsewhere).not.toHaveBeenCalled();
  });
});
