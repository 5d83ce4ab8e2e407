import { stat } from "node:fs/promises";
import { InputError } from "../errors.js";

export const MEGABYTE = 1024 * 1024;

const REASONS = new Map([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such file"],
  ["EISDIR", "it is a folder, and a file is needed"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["EBUSY", "another program has locked it"],
]);

/** Turns the failures that the user can mend into an InputError. */
export function explainFileError(path: string, error: unknown): unknown {
  const reason = error instanceof Error && "code" in error ? REASONS.get(String(error.code)) : undefined;
  return reason ? new InputError(`Cannot read ${path}: ${reason}.`) : error;
}

/** In bytes. Refuses a file over the limit before any of it is read. */
export async function fileSize(path: string, limit?: { megabytes: number; fix: string }): Promise<number> {
  const { size } = await stat(path).catch((error: unknown) => {
    throw explainFileError(path, error);
  });
  if (limit && size > limit.megabytes * MEGABYTE) {
    const actual = Math.ceil(size / MEGABYTE);
    throw new InputError(
      `${path} is ${actual} MB, and the limit for its format is ${limit.megabytes} MB. ${limit.fix}`,
    );
  }
  return size;
}
