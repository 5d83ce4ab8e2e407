import { existsSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

// Splitting keeps each lazy import in its own chunk, so a command loads only what it uses.
if (existsSync("src/cli/main.ts"))
  await build({
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    charset: "utf8",
  });

if (existsSync("src/report/app/main.tsx"))
  await build({
    entryPoints: { "report-app": "src/report/app/main.tsx" },
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    loader: { ".css": "text" },
  });
