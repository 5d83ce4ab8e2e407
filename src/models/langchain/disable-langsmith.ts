const SWITCH = /^LANG(?:SMITH|CHAIN)_(?:TRACING|TRACING_V2|GATEWAY)$/;

/**
 * Call it before running any LangChain object. With one of these variables set, LangChain sends each prompt and reply
 * to LangSmith, and no option of a call turns that off in every version.
 */
export function disableLangSmith(): void {
  for (const name of Object.keys(process.env)) if (SWITCH.test(name)) delete process.env[name];
}
