import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../errors.js";

interface CacheOptions {
  out: string;
  unusedDays?: number;
  model?: string;
  all?: boolean;
}

export function registerCache(program: Command): void {
  const cache = program.command("cache").description("show or prune the cache of model replies");
  const subcommand = (name: string, isDefault: boolean): Command =>
    cache.command(name, { isDefault }).option("--out <dir>", "the folder that holds the runs", "reports");

  subcommand("show", true)
    .description("list what is cached for each model")
    .action(({ out }: CacheOptions) => print(out));

  subcommand("prune", false)
    .description("remove entries")
    .option("--unused-days <days>", "those not used for this many days", parseDays)
    .option("--model <name>", "those of one model, as `cache show` names it")
    .option("--all", "every entry")
    .action(({ out, all = false, ...pruning }: CacheOptions) => {
      const isNarrowed = Object.keys(pruning).length > 0;
      if (all === isNarrowed)
        throw new InputError("Say what to remove: --unused-days N or --model NAME, or else --all.");
      return print(out, pruning);
    });
}

async function print(out: string, pruning?: Pick<CacheOptions, "unusedDays" | "model">): Promise<void> {
  const { manageCache } = await import("../workflows/manage-cache.js");
  const { dir, removed, contents } = await manageCache(out, pruning);
  if (pruning) console.log(`Removed ${entries(removed)}.`);
  console.log(contents.length === 0 ? `Nothing is cached in ${dir}.` : `Cached in ${dir}:`);
  for (const { model, entries: count, bytes, lastUsed } of contents) {
    console.log(
      `  ${model}: ${entries(count)}, ${Math.ceil(bytes / 1000)} kB, last used ${lastUsed.toISOString().slice(0, 10)}`,
    );
  }
}

function entries(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}

function parseDays(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number of days.");
  return Number(text);
}
