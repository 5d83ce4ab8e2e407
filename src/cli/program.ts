import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { registerBaseline } from "./baseline.js";
import { registerCache } from "./cache.js";
import { registerCalibrate } from "./calibrate.js";
import { registerCompare } from "./compare.js";
import { registerDataset } from "./dataset/index.js";
import { registerGraph } from "./graph.js";
import { registerHistory } from "./history.js";
import { registerInit } from "./init.js";
import { registerReport } from "./report.js";
import { registerRescore } from "./rescore.js";
import { registerRun } from "./run.js";
import { registerSchedule } from "./schedule.js";
import { registerWorker } from "./worker.js";

const COMMANDS = [
  registerInit,
  registerRun,
  registerGraph,
  registerReport,
  registerRescore,
  registerCompare,
  registerBaseline,
  registerHistory,
  registerCalibrate,
  registerSchedule,
  registerWorker,
  registerDataset,
  registerCache,
];

export function createProgram(): Command {
  const program = new Command("ragtriage").description(manifest.description).version(manifest.version).exitOverride();
  for (const register of COMMANDS) register(program);
  return program;
}
