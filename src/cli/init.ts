import { Argument, type Command, Option } from "commander";
import { STARTERS, type Starter, type StarterKind } from "../workflows/init/starters.js";
import type { StarterOptions } from "../workflows/init/write-starter.js";

export function registerInit(program: Command): void {
  const kinds = Object.entries(STARTERS).map(([kind, { about }]) => `  ${kind.padEnd(15)}${about}`);
  program
    .command("init")
    .description("write a pipeline and a sample dataset for your kind of system")
    .addArgument(new Argument("[kind]", "what to evaluate").choices(Object.keys(STARTERS)).default("corpus"))
    .option("--dir <folder>", "where to write them", ".")
    .addOption(new Option("--language <code>", "the sample's language").choices(["en", "zh"]).default("en"))
    .option("--github-actions", "also write a workflow that runs it nightly and on pull requests")
    .addHelpText("after", `\nKinds:\n${kinds.join("\n")}`)
    .action(async (kind: StarterKind, options: StarterOptions) => {
      const { writeStarter } = await import("../workflows/init/write-starter.js");
      const paths = await writeStarter(kind, options);
      const { first }: Starter = STARTERS[kind];
      const [pipeline = ""] = paths;
      const run = `Run it with: ragtriage run ${/\s/.test(pipeline) ? `"${pipeline}"` : pipeline}`;
      const otherKinds = kind === "corpus" ? "For a system of your own, see: ragtriage init --help" : undefined;
      const inCi =
        options.githubActions &&
        "The workflow runs npm ci, so ragtriage must be among the dependencies in package.json.";
      console.log([`Wrote ${paths.join(", ")}.`, first, run, inCi, otherKinds].filter(Boolean).join("\n"));
    });
}
