// Holds the agreement figures against the Python packages: jiti bench/calibration/agreement.ts --data DIR [--python PATH]
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compareRaters } from "../../src/workflows/calibrate/calibrate.js";
import { printTable } from "../judges/print-table.js";

const SCRIPT = new URL("../../src/stats/agreement/fixtures/make-reference-values.py", import.meta.url);
const { values } = parseArgs({ options: { data: { type: "string" }, python: { type: "string", default: "python3" } } });
if (values.data === undefined) throw new Error("--data names the folder that holds raters/*.jsonl.");
const folder = join(values.data, "raters");
const files = readdirSync(folder).flatMap((name) => (name.endsWith(".jsonl") ? join(folder, name) : []));
const expected = JSON.parse(execFileSync(values.python, [fileURLToPath(SCRIPT), ...files], { encoding: "utf8" }));

/** How far each of their figures is from ours. */
function gaps(theirs: unknown, ours: unknown): number[] {
  if (theirs === null) return [ours === null ? 0 : Number.POSITIVE_INFINITY];
  if (typeof theirs === "number")
    return [typeof ours === "number" ? Math.abs(theirs - ours) : Number.POSITIVE_INFINITY];
  return Object.entries(theirs as object).flatMap(([key, value]) => gaps(value, Object(ours)[key]));
}

const rows: string[][] = [];
for (const file of files) {
  const ours = await compareRaters([file]);
  const found = gaps(expected[file], ours);
  const figures = [ours.fleissKappa, ours.krippendorffAlpha].map((figure) => figure?.toFixed(4) ?? "n/a");
  rows.push([basename(file), ...figures, String(found.length), Math.max(...found).toExponential(1)]);
  if (!(Math.max(...found) < 1e-9)) process.exitCode = 1;
}
printTable("Against Python", ["file", "Fleiss", "alpha", "figures", "largest gap"], rows);
