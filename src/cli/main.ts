#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, exit, exitWithError } from "./exit.js";
import { createProgram } from "./program.js";

// Node's own status for a crash is 1, which would read as a failed gate.
process.on("uncaughtException", exitWithError);
process.on("beforeExit", () => exitWithError(new Error("A stage returned a promise that never settles.")));
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== "EPIPE") throw error;
});

// There is nowhere left to report this one, and trying would raise it again without end.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
  await exit();
} catch (error) {
  if (error instanceof CommanderError) await exit(error.exitCode === 0 ? EXIT.done : EXIT.badInput);
  else await exitWithError(error);
}
