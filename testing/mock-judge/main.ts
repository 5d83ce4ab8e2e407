import { InvalidArgumentError, program } from "commander";
import { startMockJudge } from "./start-mock-judge.js";

function number(text: string): number {
  if (!(Number(text) >= 0)) throw new InvalidArgumentError("Expected a number, 0 or more.");
  return Number(text);
}

const { rateLimit, serverError, cut, ...options } = program
  .name("npm run mock-judge --")
  .description("An OpenAI-compatible server on loopback that answers ragtriage's prompts by word overlap.")
  .option("--port <number>", "0 takes any free port", number, 0)
  .option("--latency <ms>", "time for each reply", number)
  .option("--capacity <number>", "requests served at once", number)
  .option("--rate-limit <share>", "share of requests that get a 429", number)
  .option("--retry-after-ms <ms>", "the wait that a 429 asks for", number)
  .option("--server-error <share>", "share of requests that get a 500", number)
  .option("--cut <share>", "share of replies that stop half way", number)
  .option("--seed <number>", "decides which requests fail", number)
  .parse()
  .opts();

const { url } = await startMockJudge({ ...options, faults: { rateLimit, serverError, cut }, record: false });
console.log(`Mock judge at ${url}\nUse it with: --judge openai:mock --judge-url ${url}`);
