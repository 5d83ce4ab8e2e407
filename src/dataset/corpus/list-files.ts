import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { explainFileError } from "../../files/file-size.js";

/** Hidden files, Office's lock files, and installed packages. */
const IGNORED = /^(\.|~\$|node_modules$|__MACOSX$)/;

/** The files under a folder, as sorted paths relative to it with "/". Links are followed, each folder once. */
export async function listFiles(folder: string, visited = new Set<string>()): Promise<string[]> {
  const real = await realpath(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const files: string[][] = [];
  for (const name of (await readdir(folder)).filter((entry) => !IGNORED.test(entry)).sort()) {
    const path = join(folder, name);
    const entry = await stat(path).catch((error: unknown) => {
      throw explainFileError(path, error);
    });
    if (entry.isDirectory()) files.push((await listFiles(path, visited)).map((file) => `${name}/${file}`));
    else if (entry.isFile()) files.push([name]);
  }
  return files.flat();
}
