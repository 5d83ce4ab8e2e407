import type { Plan } from "./plan-stages.js";
import { nameOf, type Stage } from "./stage.js";

/** Outputs that are known already, by stage name. A seed that is an Error fails its stage. */
export type Seeds = Readonly<Record<string, unknown>>;

/** One pass through a plan. A stage starts when it is asked for and its own inputs exist, and runs at most once. */
export class StageRun<Context> {
  /** Of the stages that have finished. */
  readonly outputs = new Map<string, unknown>();
  /** Of the stages that failed by themselves, not through an input. */
  readonly failures = new Map<string, unknown>();
  /** Milliseconds in each stage's own function. */
  readonly durations = new Map<string, number>();
  readonly #started = new Map<string, Promise<unknown>>();

  constructor(
    private readonly plan: Plan<Context>,
    private readonly contextFor: (stage: string) => Context,
    private readonly seeds: Seeds = {},
  ) {}

  output(name: string): Promise<unknown> {
    let promise = this.#started.get(name);
    if (!promise) {
      promise = this.#start(name);
      this.#started.set(name, promise);
    }
    return promise;
  }

  /** Once all is settled: whether a stage was asked for and failed, by itself or through an input. */
  endedWithoutOutput(name: string): boolean {
    return this.#started.has(name) && !this.outputs.has(name);
  }

  async #start(name: string): Promise<unknown> {
    const stage = this.plan.get(name);
    if (!stage) throw new Error(`The stage "${name}" is not in the plan.`);
    let output: unknown;
    try {
      output = await (Object.hasOwn(this.seeds, name) ? this.#seed(name) : this.#run(stage));
    } catch (error) {
      if (!stage.recover) throw error;
      output = stage.recover(error);
    }
    this.outputs.set(name, output);
    return output;
  }

  #seed(name: string): unknown {
    const seed = this.seeds[name];
    if (!(seed instanceof Error)) return seed;
    this.failures.set(name, seed);
    throw seed;
  }

  async #run(stage: Stage<Context>): Promise<unknown> {
    const context = this.contextFor(stage.name);
    const known = stage.shortcut?.(context);
    if (known !== undefined) return known;

    // Wait for every input even if one fails, so that nothing is still running when the last stage ends.
    const names = stage.needs.map(nameOf);
    const settled = await Promise.allSettled(names.map((name) => this.output(name)));
    const inputs: Record<string, unknown> = {};
    for (const [index, input] of settled.entries()) {
      if (input.status === "rejected") throw input.reason;
      inputs[names[index] as string] = input.value;
    }

    const began = performance.now();
    try {
      const running = stage.run(inputs, context);
      // Awaiting a plain value would count other stages' turns as this one's time.
      const output = running instanceof Promise ? await running : running;
      this.durations.set(stage.name, performance.now() - began);
      return output;
    } catch (error) {
      this.failures.set(stage.name, error);
      throw error;
    }
  }
}
