import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createProgram } from "../src/cli/program.js";
import { loadVariants } from "../src/workflows/load-pipeline.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const textOf = (page) => readFileSync(page, "utf8");
const examples = (language) =>
  PAGES.flatMap((page) =>
    Array.from(textOf(page).matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g")), ([, code]) => ({
      page,
      code,
    })),
  );

/** A project that has ragtriage installed, and the demo's files. */
function project(files) {
  const cwd = tempDir({ "package.json": '{ "type": "module" }', ...files });
  for (const path of ["datasets", "pipelines/handbook-en.yaml"]) cpSync(path, join(cwd, path), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/ragtriage"));
  symlinkSync(resolve("node_modules/vitest"), join(cwd, "node_modules/vitest"));
  return cwd;
}

test.each(examples("yaml"))("the settings in $page are valid (%#)", async ({ code }) => {
  expect(await loadVariants(parse(code, { uniqueKeys: false }), {})).not.toEqual([]);
});

const commands = examples("sh").flatMap(({ page, code }) =>
  Array.from(code.replaceAll("\\\n", "").matchAll(/^(?:npx )?ragtriage ([^#>\n]*)/gm), ([, line]) => ({
    page,
    line: line.trim(),
  })),
);

test.each(commands)("the command line takes $line", async ({ line }) => {
  const program = createProgram();
  let reached = false;
  const disarm = (command) => {
    command.action(() => {
      reached = true;
    });
    command.commands.forEach(disarm);
  };
  program.commands.forEach(disarm);
  await program.parseAsync(line.match(/"[^"]*"|\S+/g), { from: "user" });
  expect(reached).toBe(true);
});

const onTheDemo = (language) =>
  examples(language)
    .filter(({ code }) => code.includes("handbook-en"))
    .map((example) => ({ ...example, language }));

test.each([...onTheDemo("ts"), ...onTheDemo("yaml")])(
  "the $language example in $page runs",
  async ({ code, language }) => {
    const cwd = project({ [`pipelines/example.${language}`]: code });
    const node = (...args) =>
      promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, NO_COLOR: "1" } });
    if (code.includes('from "vitest"')) {
      writeFileSync(join(cwd, "example.test.ts"), code);
      expect((await node("node_modules/vitest/vitest.mjs", "run", "example.test.ts")).stdout).toMatch(/1 passed/);
    } else if (code.includes("await evaluate(")) {
      expect((await node("--input-type=module", "--eval", code)).stdout).toMatch(/normal-01/);
    } else {
      expect(await runCli(["run", `pipelines/example.${language}`], { cwd })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/pass rate/),
      });
    }
  },
);

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
  const broken = Array.from(textOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)).filter(
    ([, file, section]) => {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(target)) return true;
      return (
        section &&
        !Array.from(textOf(target).matchAll(/^#+ (.*)/gm), ([, heading]) => anchor(heading)).includes(section)
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
