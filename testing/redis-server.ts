import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** A Redis server of its own on loopback, which stores nothing on disk. */
export async function startRedis(): Promise<{ url: string; stop(): void }> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));

  const server = spawn("redis-server", ["--port", String(port), "--bind", "127.0.0.1", "--save", ""]);
  await new Promise<void>((resolve, reject) => {
    server.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve());
    server.on("error", reject).on("exit", () => reject(new Error("redis-server ended before it was ready.")));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => void server.kill() };
}
