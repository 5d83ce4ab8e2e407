import { addUsage, type Call, type Usage } from "../models/call.js";

/** Adds up, by stage, what one case's calls used. */
export class CaseMeter {
  readonly usage = new Map<string, Usage>();
  readonly latency = new Map<string, number>();

  constructor(readonly signal: AbortSignal) {}

  callFor(stage: string): Call {
    return {
      signal: this.signal,
      recordUsage: (usage) => this.usage.set(stage, addUsage(this.usage.get(stage), usage)),
      recordLatency: (milliseconds) => this.latency.set(stage, (this.latency.get(stage) ?? 0) + milliseconds),
    };
  }
}
