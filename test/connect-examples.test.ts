import { expect, test } from "vitest";
import { loopbackServer } from "../testing/loopback-server.js";
import { runCli } from "../testing/run-cli.js";
import { sendEvents } from "../testing/send-events.js";
import { tempDir } from "../testing/temp-dir.js";

const [id, text] = ["shipping", "Standard shipping takes 3 working days."];
const choices = [{ message: { content: text, reference: [{ id, text }] } }];

const REPLIES = {
  "/openai/chat/completions": { choices },
  "/dify/v1/chat-messages": [
    { event: "message", answer: text },
    { event: "message_end", metadata: { retriever_resources: [{ segment_id: id, content: text }] } },
  ],
  "/ragflow/api/v1/chat/completions": {
    code: 0,
    data: { answer: text, reference: { chunks: [{ id, content: text }] } },
  },
  "/fastgpt/api/v1/chat/completions": { choices, responseData: [{ quoteList: [{ id, q: text }] }] },
  "/elasticsearch/docs/_search": { hits: { hits: [{ _id: id, _source: { text } }] } },
  "/qdrant/embeddings": { data: [{ index: 0, embedding: [1, 0] }] },
  "/qdrant/collections/docs/points/query": { result: { points: [{ id, payload: { text } }] } },
};

const run = (example, env) => runCli(["run", `pipelines/connect/${example}`, "--json", "--out", tempDir()], { env });

test.each(["openai", "dify", "ragflow", "fastgpt", "elasticsearch", "qdrant"])(
  "the %s example scores a server that always finds the same passage",
  async (kind) => {
    const origin = await loopbackServer((_body, response, { url }) =>
      Array.isArray(REPLIES[url]) ? sendEvents(response, REPLIES[url]) : REPLIES[url],
    );
    const urls = ["RAG_URL", "OPENAI_BASE_URL", `${kind.toUpperCase()}_URL`].map((name) => [name, `${origin}/${kind}`]);
    const keys = [
      "RAG_MODEL",
      "RAG_API_KEY",
      "OPENAI_API_KEY",
      "DIFY_APP_KEY",
      "RAGFLOW_CHAT_ID",
      "RAGFLOW_API_KEY",
      "FASTGPT_APP_KEY",
    ];
    const { status, stdout, stderr } = await run(
      `${kind}.yaml`,
      Object.fromEntries([...urls, ...keys.map((name) => [name, "made-up"])]),
    );
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).metrics["recall@5"]).toMatchObject({ mean: 1 / 5, scored: 5, errors: 0 });
  },
);

test("the LangChain example finds the three questions that name a title", async () => {
  const { stdout, stderr } = await run("langchain.ts");
  expect(JSON.parse(stdout).metrics["recall@5"], stderr).toMatchObject({ mean: 3 / 5, scored: 5, errors: 0 });
});

test("a wrong key ends the run with status 2, and is not shown", async () => {
  const url = await loopbackServer((_body, response, { headers }) =>
    response.writeHead(401).end(headers.authorization),
  );
  const { status, stderr } = await run("dify.yaml", { DIFY_URL: url, DIFY_APP_KEY: "app-0123456789" });
  expect(status).toBe(2);
  expect(stderr).toContain("Check the key");
  expect(stderr).not.toContain("0123456789");
});
