import { InputError, RunStoppedError } from "../../errors.js";
import type { TokenCounts } from "../connection/transport.js";
import type { ModelSettings, Price } from "../model-settings.js";

export function costOf(price: Price | undefined, { prompt, completion, cached }: TokenCounts): number | null {
  if (!price) return null;
  const { input, output = 0, cachedInput = input } = price;
  const discounted = Math.min(cached, prompt);
  return ((prompt - discounted) * input + discounted * cachedInput + completion * output) / 1e6;
}

/** Knows the prices, and holds all of a run's models to one spending cap. */
export class Ledger {
  private reserved = 0;
  private inFlight = 0;
  private waiting: (() => void)[] = [];
  private reached: RunStoppedError | undefined;

  constructor(
    private readonly settings: Pick<ModelSettings, "prices" | "currency" | "maxCost">,
    private spent: number,
  ) {}

  priceOf(name: string, model: string | undefined, kind: "chat" | "embeddings"): Price | undefined {
    const { prices, maxCost } = this.settings;
    const key = [name, model ?? name].find((candidate) => Object.hasOwn(prices, candidate));
    const price = key === undefined ? undefined : prices[key];
    if (price && kind === "chat" && price.output === undefined) {
      throw new InputError(`prices.${key}: a chat model needs an output price too.`);
    }
    if (!price && maxCost !== undefined) {
      throw new InputError(
        `maxCost needs the price of ${name}. Add it to prices, for a million tokens, as { input, output }.`,
      );
    }
    return price;
  }

  /**
   * Sets aside a request's likely cost, and returns the function that settles it. The cap stops a run only when
   * nothing is in flight, so that no paid reply is thrown away.
   */
  async reserve(estimate: number): Promise<(cost: number) => void> {
    const { maxCost = Number.POSITIVE_INFINITY, currency } = this.settings;
    while (this.reached || this.spent + this.reserved + estimate > maxCost) {
      if (this.inFlight === 0) {
        this.reached ??= new RunStoppedError(
          `Stopped at the spending cap of ${maxCost} ${currency}, with ${Number(this.spent.toPrecision(3))} spent. ` +
            "Raise maxCost to go on.",
        );
        throw this.reached;
      }
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    this.reserved += estimate;
    this.inFlight++;
    return (cost) => {
      this.reserved -= estimate;
      this.inFlight--;
      this.spent += cost;
      for (const wake of this.waiting.splice(0)) wake();
    };
  }
}
