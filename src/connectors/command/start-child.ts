import { spawn } from "node:child_process";
import { messageOf } from "../../errors.js";
import { LARGEST_REPLY_MEGABYTES } from "../connection.js";

export interface Child {
  writeLine(line: string): void;
  /** Keeps a line that was no reply, to show if the process fails. */
  log(line: string): void;
  /** Closes its input, and ends it if it has not left within `graceMilliseconds`. */
  stop(graceMilliseconds: number): Promise<void>;
}

interface Listeners {
  onLine(line: string): void;
  /** `missing`: the program does not exist or cannot be run. */
  onEnd(reason: string, missing: boolean): void;
}

const KEPT_OUTPUT = 2000;
const HAS_GROUPS = process.platform !== "win32";
/** What a shell exits with when it cannot run the program. */
const SHELL_CANNOT_RUN = [126, 127];

/** A string runs in the shell, and a list as it is. */
export function startChild(command: string | string[], cwd: string, { onLine, onEnd }: Listeners): Child {
  const [program = "", ...args] = [command].flat();
  const child = spawn(program, args, {
    cwd,
    shell: typeof command === "string",
    // A group of its own, so that what a shell or a launcher starts can be ended with it.
    detached: HAS_GROUPS,
    // Otherwise Python holds its replies in a buffer, and on Windows garbles Chinese.
    env: { ...process.env, PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" },
  });
  let output = "";
  let partial = "";
  let problem: string | undefined;
  const log = (text: string): void => {
    output = (output + text).slice(-KEPT_OUTPUT);
  };
  const kill = (): void => {
    try {
      if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
  };

  process.on("exit", kill);
  child.on("exit", kill);
  child.on("error", (error) => {
    problem = `could not start (${messageOf(error)})`;
  });
  // A write to a process that has died fails, and its end is reported below.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", log);
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const [first = "", ...more] = text.split("\n");
    const lines = [partial + first, ...more];
    partial = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    if (partial.length <= LARGEST_REPLY_MEGABYTES * 1e6) return;
    problem = `wrote a line over the limit of ${LARGEST_REPLY_MEGABYTES} MB`;
    partial = "";
    kill();
  });
  const ended = new Promise<void>((resolve) => {
    child.on("close", (status, signal) => {
      process.off("exit", kill);
      const reason = problem ?? (signal ? `was ended by ${signal}` : `exited with status ${status} before it replied`);
      const lastOutput = output.trim() && ` Its last output:\n${output.trim()}`;
      onEnd(`${reason}.${lastOutput}`, child.pid === undefined || SHELL_CANNOT_RUN.includes(status ?? 0));
      resolve();
    });
  });

  return {
    writeLine: (line) => void child.stdin.write(`${line}\n`),
    log: (line) => log(`${line}\n`),
    async stop(graceMilliseconds) {
      child.stdin.end();
      const timer = setTimeout(() => {
        kill();
        // A process that left the group could hold the pipes open for ever.
        child.stdout.destroy();
        child.stderr.destroy();
      }, graceMilliseconds);
      await ended;
      clearTimeout(timer);
    },
  };
}
