import { loopbackServer } from "./loopback-server.js";
import { type Prompt, readPrompt } from "./mock-judge/prompt.js";

/** A chat endpoint on loopback that replies with the JSON of whatever `reply` gives. */
export async function scriptedModel(
  reply: (prompt: Prompt, model: string) => unknown,
): Promise<{ url: string; prompts: Prompt[] }> {
  const prompts: Prompt[] = [];
  const origin = await loopbackServer((raw) => {
    const body = JSON.parse(raw);
    const prompt = readPrompt(body);
    prompts.push(prompt);
    const message = { role: "assistant", content: JSON.stringify(reply(prompt, body.model)) };
    return { choices: [{ finish_reason: "stop", message }], usage: { prompt_tokens: 10, completion_tokens: 5 } };
  });
  return { url: `${origin}/v1`, prompts };
}
