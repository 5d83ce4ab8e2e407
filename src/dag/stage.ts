/** A name, the stages it needs, and a function of their outputs. */
export interface Stage<Context, Name extends string = string, Output = unknown> {
  name: Name;
  needs: readonly (string | Stage<Context>)[];
  run(inputs: Record<string, unknown>, context: Context): Output | Promise<Output>;
  /** An output that is known without the inputs. The stages it needs are then not started on its account. */
  shortcut?(context: Context): Output | undefined;
  /** Turns a failure, its own or an input's, into an output. */
  recover?(error: unknown): Output;
}

/** A stage, or the name of one. `Known` maps names to the types of their outputs. */
export type Need<Context, Known> = (keyof Known & string) | (string & {}) | Stage<Context>;

/** The outputs of `Needs`, by stage name. */
export type Inputs<Known, Needs extends readonly unknown[]> = {
  [N in Needs[number] as N extends { name: infer Name extends string } ? Name : N & string]: N extends {
    run(...args: never[]): infer Output;
  }
    ? Awaited<Output>
    : N extends keyof Known
      ? Known[N]
      : unknown;
};

export function nameOf(need: string | { name: string }): string {
  return typeof need === "string" ? need : need.name;
}
