const FAMILIES = Object.entries({
  deepseek: /deepseek/i,
  qwen: /qwen|qwq/i,
  claude: /claude/i,
  gemini: /gemini|gemma/i,
  mistral: /mistral|mixtral|ministral/i,
  llama: /(?<!o)llama(?!cpp)/i,
  glm: /glm/i,
  kimi: /kimi|moonshot/i,
  grok: /grok/i,
  gpt: /gpt|(?:^|\/)o\d(?:-|$)/i,
});

/** Judges favour answers from their own family, so it is worth knowing. */
export function modelFamily(model: string): string | undefined {
  return FAMILIES.find(([, pattern]) => pattern.test(model))?.[0];
}
