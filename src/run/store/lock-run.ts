import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { InputError } from "../../errors.js";

/** A container gives each start the same process id, so our own id in a lock proves nothing. */
const heldHere = new Set<string>();

/** Keeps two processes from writing one run. Returns the function that lets go. A dead process's lock is taken over. */
export function lockRun(dir: string): () => void {
  const path = join(dir, ".lock");
  const mine = `${process.pid} ${hostname()}`;
  try {
    writeFileSync(path, mine, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const [pid, host] = readFileSync(path, "utf8").split(" ");
    // After a restart, some other process may have that id.
    const isOfThisBoot = host === hostname() && statSync(path).mtimeMs > Date.now() - uptime() * 1000;
    if (heldHere.has(path) || (isOfThisBoot && Number(pid) !== process.pid && isAlive(Number(pid)))) {
      throw new InputError(`Process ${pid} is still writing ${dir}. Wait for it or, if it is no run, delete ${path}.`);
    }
    writeFileSync(path, mine);
  }
  heldHere.add(path);
  return () => {
    heldHere.delete(path);
    rmSync(path, { force: true });
  };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
