import { execFileSync } from "node:child_process";

/** End-to-end tests run the built command, and reports embed the built page script. */
export function setup() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
