export interface Starter {
  about: string;
  /** The pipeline in pipelines/connect, and the files that it reads. */
  files: [pipeline: string, ...others: string[]];
  /** What to do before the first run. */
  first?: string;
}

const SAMPLE = ["cases.csv", "corpus.jsonl"];
const START_SERVER = 'Set "url" to your service, or start the stand-in beside the pipeline: python3 server.py';

function preset(name: string, about: string): Starter {
  const first = "Set the environment variables that the pipeline names, and put your own questions in cases.csv.";
  return { about, files: [`${name}.yaml`, ...SAMPLE], first };
}

export const STARTERS = {
  corpus: { about: "your documents, with the built-in retriever", files: ["corpus.yaml", ...SAMPLE] },
  recorded: { about: "answers that are already in a file", files: ["recorded.yaml", "recorded.jsonl"] },
  http: { about: "a retriever behind HTTP", files: ["http.yaml", "server.py", ...SAMPLE], first: START_SERVER },
  "http-system": {
    about: "one HTTP call that retrieves and answers",
    files: ["http-system.yaml", "server.py", ...SAMPLE],
    first: START_SERVER,
  },
  python: { about: "a Python script, or any command", files: ["python.yaml", "retriever.py", ...SAMPLE] },
  function: { about: "TypeScript functions", files: ["function.ts", ...SAMPLE] },
  langchain: { about: "a LangChain retriever, vector store or runnable", files: ["langchain.ts", ...SAMPLE] },
  hybrid: {
    about: "your documents, with BM25 and vector search",
    files: ["hybrid.yaml", ...SAMPLE],
    first: "Install the local models' package: ONNXRUNTIME_NODE_INSTALL=skip npm install @huggingface/transformers",
  },
  openai: preset("openai", "a system behind an OpenAI-compatible chat interface"),
  dify: preset("dify", "a Dify app or knowledge base"),
  ragflow: preset("ragflow", "a RAGFlow assistant or dataset"),
  fastgpt: preset("fastgpt", "a FastGPT app or knowledge base"),
  elasticsearch: preset("elasticsearch", "an Elasticsearch or OpenSearch index"),
  qdrant: preset("qdrant", "a Qdrant collection"),
} satisfies Record<string, Starter>;

export type StarterKind = keyof typeof STARTERS;
