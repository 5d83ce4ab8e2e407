export interface ChatBody {
  model: string;
  messages: { role: string; content: string }[];
  response_format?: { type: string; json_schema?: { name: string } };
  [field: string]: unknown;
}

export interface Prompt {
  /** The `name` of the StructuredRequest, in whichever way JSON was asked for. */
  name: string | undefined;
  system: string;
  /** The users' messages, joined. */
  user: string;
}

export function readPrompt({ messages, response_format }: ChatBody): Prompt {
  const textOf = (role: string): string =>
    messages.flatMap((message) => (message.role === role ? message.content : [])).join("\n");
  const system = textOf("system");
  const name = response_format?.json_schema?.name ?? /^JSON Schema "(\w+)"/m.exec(system)?.[1];
  return { name, system, user: textOf("user") };
}

/** The text that `fence(tag, text)` wrapped, or "" if there is none. */
export function section({ user }: Prompt, tag: string): string {
  const start = user.indexOf(`<${tag}>\n`);
  return start < 0 ? "" : user.slice(start + tag.length + 3, user.indexOf(`\n</${tag}>`, start));
}

/** The items of a section that are numbered as [1] or (1). */
export function items(prompt: Prompt, tag: string): { id: number; text: string }[] {
  const found = section(prompt, tag).matchAll(/^[[(](\d+)[\])] (.*(?:\n {2}.*)*)/gm);
  return [...found].map(([, id, text = ""]) => ({ id: Number(id), text }));
}
