import { InputError, parseInput } from "../errors.js";
import { type ChatModelSpec, chatModelSpecSchema, isLangChainChatModel } from "./model-spec.js";

const JUDGE_KEY = "RAGTRIAGE_JUDGE_API_KEY";

/** Applies `--judge-url`. A judge at an address of its own gets the judge's key, unless it names another. */
export function asJudgeSpec(spec: ChatModelSpec, judgeUrl?: string): ChatModelSpec {
  if (isLangChainChatModel(spec)) {
    if (judgeUrl === undefined) return spec;
    throw new InputError("--judge-url cannot redirect a LangChain model. Name the model too, as --judge openai:MODEL.");
  }
  const endpoint = typeof spec === "string" ? { model: spec } : spec;
  const judgeKey = process.env[JUDGE_KEY] ? JUDGE_KEY : undefined;
  if (judgeUrl === undefined || judgeUrl === endpoint.url) {
    return endpoint.url === undefined ? spec : { ...endpoint, apiKeyEnv: endpoint.apiKeyEnv ?? judgeKey };
  }
  // A key or header written for one address must not follow the judge to another.
  const credentials = endpoint.url === undefined ? endpoint : { apiKeyEnv: undefined, headers: undefined };
  const moved = {
    ...endpoint,
    url: judgeUrl,
    headers: credentials.headers,
    apiKeyEnv: credentials.apiKeyEnv ?? judgeKey,
  };
  return parseInput(chatModelSpecSchema, moved, "--judge-url");
}
