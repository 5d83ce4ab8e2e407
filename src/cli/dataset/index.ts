import type { Command } from "commander";
import { registerAdd } from "./add.js";
import { registerAudit } from "./audit.js";
import { registerCheck } from "./check.js";
import { registerConvert } from "./convert.js";
import { registerGenerate } from "./generate.js";
import { registerSample } from "./sample.js";

export function registerDataset(program: Command): void {
  const dataset = program.command("dataset").description("check, convert, build and grow a question set");
  for (const register of [
    registerCheck,
    registerConvert,
    registerSample,
    registerGenerate,
    registerAdd,
    registerAudit,
  ]) {
    register(dataset);
  }
}
