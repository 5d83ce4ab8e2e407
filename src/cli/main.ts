#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { registerBaseline } from "./baseline.js";
import { registerCache } from "./cache.js";
import { registerCompare } from "./compare.js";
import { registerDataset } from "./dataset/index.js";
import { EXIT, exit, exitWithError } from "./exit.js";
import { registerGraph } from "./graph.js";
import { registerHistory } from "./history.js";
import { registerInit } from "./init.js";
import { registerReport } from "./report.js";
import { registerRescore } from "./rescore.js";
import { registerRun } from "./run.js";
import { registerSchedule } from "./schedule.js";
import { registerWorker } from "./worker.js";

const program = new Command("ragtriage").description(manifest.description).version(manifest.version).exitOverride();
const commands = [
  registerInit,
  registerRun,
  registerGraph,
  registerReport,
  registerRescore,
  registerCompare,
  registerBaseline,
  registerHistory,
  registerSchedule,
  registerWorker,
  registerDataset,
  registerCache,
];
for (const register of commands) register(program);

// Node's own status for a crash is 1, which would read as a failed gate.
process.on("uncaughtException", exitWithError);
process.on("beforeExit", () => exitWithError(new Error("A stage returned a promise that never settles.")));
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
  await exit();
} catch (error) {
  if (error instanceof CommanderError) await exit(error.exitCode === 0 ? EXIT.done : EXIT.badInput);
  else await exitWithError(error);
}
