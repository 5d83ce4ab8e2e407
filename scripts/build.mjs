import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** Nearly every run loads these, and one bundled file loads several times faster than their hundreds. */
const BUNDLED = ["@langchain/openai", "arquero", "commander", "p-queue", "papaparse", "yaml", "zod"];

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const external = Object.keys({ ...dependencies, ...peerDependencies }).filter(
  (name) => !BUNDLED.includes(name) && name !== "@langchain/core",
);
const shared = { outdir: "dist", bundle: true, metafile: true, logLevel: "warning" };

/** Leaves out what is imported but never used: most of LangChain, and zod's messages in other languages. */
const trim = {
  name: "trim",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /^\.|^@langchain\// }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      if (pluginData || !/node_modules.@langchain/.test(importer)) return undefined;
      const found = await resolve(path, { importer, resolveDir, kind, pluginData: true });
      return { path: found.path, external: found.external, errors: found.errors, sideEffects: false };
    });
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export { default as en } from "./en.js";' }));
  },
};

rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", vitest: "src/vitest.ts" },
    // Each lazy import stays in a chunk of its own, so a command loads only what it uses.
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    external,
    plugins: [trim],
    // Less to parse. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    // Its Node build is CommonJS, whose named exports a lazy import loses in a bundle.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    // Bundled CommonJS still requires Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  build({
    ...shared,
    entryPoints: { "report-app": "src/report/app/main.tsx" },
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    loader: { ".css": "text" },
  }),
]);

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
const notices = [...packages].map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.sort().join("\n\n"));
