import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempDir } from "../../../testing/temp-dir.js";
import { openModelCache } from "./model-cache.js";

test("pruning goes by last use, and not by first", async () => {
  const cache = await openModelCache(tempDir());
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.parse("2026-01-01"));
  onTestFinished(() => now.mockRestore());
  await Promise.all([cache.set("used", "m", "a"), cache.set("idle", "m", "b")]);
  now.mockReturnValue(Date.parse("2026-03-01"));
  cache.get("used");
  await cache.set("new", "m", "c");
  expect(await cache.prune(({ usedAt }) => usedAt < Date.parse("2026-02-01"))).toBe(1);
  expect(["used", "idle", "new"].map((key) => cache.get(key))).toEqual(["a", undefined, "c"]);
  await cache.close();
});

test("a file that is not a cache is refused with the fix", async () => {
  const dir = tempDir({ "data.mdb": "not a database ".repeat(2000) });
  await expect(openModelCache(dir)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("Delete it"),
  });
});

test("a disk with no room ends neither a write nor the process", () => {
  const dir = tempDir({
    "fill.ts": `import { openModelCache } from ${JSON.stringify(resolve("src/models/cache/model-cache.ts"))};
      const cache = await openModelCache(process.argv[2]);
      for (const key of "abcdefgh") await cache.set(key, "m", "x".repeat(400_000));
      console.log(typeof cache.get("a"), typeof cache.get("h"));
      await cache.close();`,
  });
  const limited = [
    "-c",
    'ulimit -f 2000 && exec node_modules/.bin/jiti "$@"',
    "sh",
    join(dir, "fill.ts"),
    join(dir, "cache"),
  ];
  expect(execFileSync("sh", limited, { encoding: "utf8", stdio: "pipe", env: { PATH: process.env.PATH } })).toBe(
    "string undefined\n",
  );
});
