import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export { CLI } from "../../testing/run-cli.js";

const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export interface Measured {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Runs Node with `args` under a 512 MB heap, and gives its time and its peak memory. */
export async function measure(args: string[], cwd?: string): Promise<Measured> {
  const began = performance.now();
  const flags = ["--max-old-space-size=512", "--import", REPORT_USAGE];
  const child = spawn(process.execPath, [...flags, ...args], { cwd, stdio: ["ignore", "ignore", "pipe"] });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} exited ${status}: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { seconds, cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}
