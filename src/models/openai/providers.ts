import type { OutputMode } from "../connection/transport.js";

/** An OpenAI-compatible service that can be named as "PROVIDER:MODEL". */
export interface Provider {
  url?: string;
  /** A variable that gives another address, and the path to add where that address has none. */
  urlEnv?: { name: string; path: string };
  apiKeyEnv?: string;
  keyIsOptional?: boolean;
  chatBody?: Record<string, unknown>;
  structuredOutput?: OutputMode;
  batchSize?: number;
  /** Its "insufficient_quota" means too many tokens this minute, and not spent credit. */
  quotaIsThrottling?: boolean;
}

const QWEN: Provider = {
  apiKeyEnv: "DASHSCOPE_API_KEY",
  // Some models refuse to think unless they stream, and most give JSON only when not thinking.
  chatBody: { enable_thinking: false },
  structuredOutput: "json_object",
  batchSize: 10,
  quotaIsThrottling: true,
};

const TEMPLATE_WITHOUT_THINKING = { chat_template_kwargs: { enable_thinking: false } };

export const PROVIDERS: ReadonlyMap<string, Provider> = new Map(
  Object.entries<Provider>({
    openai: {
      url: "https://api.openai.com/v1",
      urlEnv: { name: "OPENAI_BASE_URL", path: "" },
      apiKeyEnv: "OPENAI_API_KEY",
    },
    azure: { urlEnv: { name: "AZURE_OPENAI_ENDPOINT", path: "/openai/v1" }, apiKeyEnv: "AZURE_OPENAI_API_KEY" },
    deepseek: {
      url: "https://api.deepseek.com",
      apiKeyEnv: "DEEPSEEK_API_KEY",
      // While it thinks, which is its default, it ignores the temperature.
      chatBody: { thinking: { type: "disabled" } },
      structuredOutput: "json_object",
    },
    qwen: { ...QWEN, url: "https://dashscope.aliyuncs.com/compatible-mode/v1" },
    "qwen-intl": { ...QWEN, url: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1" },
    openrouter: { url: "https://openrouter.ai/api/v1", apiKeyEnv: "OPENROUTER_API_KEY" },
    gemini: {
      url: "https://generativelanguage.googleapis.com/v1beta/openai",
      apiKeyEnv: "GEMINI_API_KEY",
      batchSize: 100,
    },
    ollama: { url: "http://127.0.0.1:11434/v1", chatBody: { reasoning_effort: "none" } },
    vllm: {
      url: "http://127.0.0.1:8000/v1",
      apiKeyEnv: "VLLM_API_KEY",
      keyIsOptional: true,
      chatBody: TEMPLATE_WITHOUT_THINKING,
    },
    llamacpp: {
      url: "http://127.0.0.1:8080/v1",
      apiKeyEnv: "LLAMA_API_KEY",
      keyIsOptional: true,
      chatBody: TEMPLATE_WITHOUT_THINKING,
    },
  }),
);

/** Splits "PROVIDER:MODEL" at its first colon: a model's own name may hold more, as in "ollama:qwen3:8b". */
export function splitModelName(name: string): { provider?: string; model: string } {
  const colon = name.indexOf(":");
  return colon < 0 ? { model: name } : { provider: name.slice(0, colon), model: name.slice(colon + 1).trim() };
}
