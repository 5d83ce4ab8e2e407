import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "../src/analysis/summary.js";
import { loopbackServer } from "./loopback-server.js";
import { type CliOutcome, runCli } from "./run-cli.js";
import { jsonLines, tempDir } from "./temp-dir.js";

/** Thirty rooms in two categories. Their questions and answers all name a room, which nothing else does. */
export const CASES = Array.from({ length: 30 }, (_, index) => ({
  id: `c${index + 10}`,
  category: index < 15 ? "east" : "west",
  question: `When does room ${index + 10} open?`,
}));

export interface NightlyProject {
  cwd: string;
  /** Says which rooms the system under test now gets wrong. It may take its time, or throw. */
  isWrong(room: number): boolean | Promise<boolean>;
  /** The rooms that it has been asked about. */
  asked: number[];
  configure(settings: object): void;
  cli(...args: string[]): Promise<CliOutcome>;
  env: Record<string, string>;
  runIds(): string[];
  summary(runId?: string): Summary;
}

/** A folder with `rooms.mjs`, a pipeline whose system is a server in the test's own process. */
export async function nightlyProject(settings: object = {}): Promise<NightlyProject> {
  const cwd = tempDir({ "cases.jsonl": jsonLines(CASES) });
  const origin = await loopbackServer(async (question, response) => {
    const room = Number(/\d+/.exec(question)?.[0]);
    project.asked.push(room);
    const fact = `Room ${room} opens at nine.`;
    try {
      return { contexts: [fact], answer: (await project.isWrong(room)) ? `${fact} Parking costs five dollars.` : fact };
    } catch {
      return response.writeHead(500).end();
    }
  });
  const runs = join(cwd, "reports", "rooms");
  const project: NightlyProject = {
    cwd,
    isWrong: () => false,
    asked: [],
    env: {},
    configure(more) {
      const plain = JSON.stringify({ dataset: "cases.jsonl", judge: "builtin", ...settings, ...more });
      const system = `async (body, { signal }) => (await fetch("${origin}", { method: "POST", body, signal })).json()`;
      writeFileSync(join(cwd, "rooms.mjs"), `export default { system: ${system}, ...${plain} };`);
    },
    cli: (...args) => runCli(args, { cwd, env: project.env }),
    runIds: () =>
      readdirSync(runs)
        .filter((name) => /^\d/.test(name))
        .sort(),
    summary: (runId = project.runIds().at(-1) ?? "") =>
      JSON.parse(readFileSync(join(runs, runId, "summary.json"), "utf8")),
  };
  project.configure({});
  return project;
}
