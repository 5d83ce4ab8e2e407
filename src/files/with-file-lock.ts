import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../errors.js";

const PATIENCE_MILLISECONDS = 120_000;
/** A process killed between making the lock and signing it leaves it empty. */
const UNSIGNED_MILLISECONDS = 2000;

/** Runs `work` while no other process on this machine does so for `path`. A dead process's lock is taken over. */
export async function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = `${path}.lock`;
  for (const start = Date.now(); !(await take(lock)); await sleep(20 + Math.random() * 60)) {
    if (Date.now() - start > PATIENCE_MILLISECONDS) {
      throw new InputError(`Another process is changing ${path}. If none is, delete ${lock}.`);
    }
    // The holder may have let go and ended since it was read, so the lock must still be the same one.
    const holder = await holderOf(lock);
    if (holder?.gone && (await holderOf(lock))?.signature === holder.signature) await rm(lock, { force: true });
  }
  try {
    return await work();
  } finally {
    await rm(lock, { force: true });
  }
}

async function take(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") return false;
    throw new InputError(
      `Cannot write beside ${lock.slice(0, -".lock".length)} (${code}). Check that its folder exists and is writable.`,
    );
  }
}

async function holderOf(lock: string): Promise<{ signature: string; gone: boolean } | undefined> {
  const found = await Promise.all([readFile(lock, "utf8"), stat(lock)]).catch(() => undefined);
  if (!found) return undefined;
  const [signature, { mtimeMs }] = found;
  return { signature, gone: signature ? !isRunning(Number(signature)) : Date.now() - mtimeMs > UNSIGNED_MILLISECONDS };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
