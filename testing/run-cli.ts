import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export interface CliOutcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Starts the built command without blocking, so that a server in the test's own process can answer it. */
export function startCli(args: string[], options: CliOptions = {}): { child: ChildProcess; done: Promise<CliOutcome> } {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: options.cwd, env: { ...process.env, ...options.env } });
  const outcome: CliOutcome = { status: null, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      outcome[stream] += text;
    });
  }
  return { child, done: new Promise((resolve) => child.on("close", (status) => resolve({ ...outcome, status }))) };
}

export function runCli(args: string[], options: CliOptions = {}): Promise<CliOutcome> {
  return startCli(args, options).done;
}
