import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { loopbackServer } from "../../testing/loopback-server.js";
import { tempDir } from "../../testing/temp-dir.js";
import { InputError, RunStoppedError } from "../errors.js";
import { modelFolder } from "./model-folder.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function hub(serve) {
  const paths = [];
  const origin = await loopbackServer((_, response, request) => {
    paths.push(request.url);
    serve(response);
  });
  vi.stubEnv("HF_ENDPOINT", `${origin}/`);
  vi.stubEnv("XDG_CACHE_HOME", tempDir());
  return paths;
}

test("a file is downloaded once, into the user's cache", async () => {
  const paths = await hub((response) => response.end("weights"));
  const path = await modelFolder("acme/nli", tempDir()).need("onnx/model.onnx");
  expect(path).toBe(join(process.env.XDG_CACHE_HOME, "ragtriage/models/acme/nli/onnx/model.onnx"));
  expect(readFileSync(await modelFolder("acme/nli", tempDir()).need("onnx/model.onnx"), "utf8")).toBe("weights");
  expect(paths).toEqual(["/acme/nli/resolve/main/onnx/model.onnx"]);
});

test("a large download shows its progress on standard error", async () => {
  await hub((response) => response.end(Buffer.alloc(45e6)));
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await modelFolder("acme/nli", tempDir()).need("model.safetensors");
  expect(write.mock.calls.flat()).toEqual(
    [0, 20, 40].map((done) => `Downloading acme/nli/model.safetensors: ${done} of 45 MB\n`),
  );
});

test("a folder is never looked for on the hub", async () => {
  const paths = await hub((response) => response.end("weights"));
  const baseDir = tempDir({ "acme/nli/config.json": "{}" });
  expect(await modelFolder("acme/nli", baseDir).need("config.json")).toBe(join(baseDir, "acme/nli/config.json"));
  await expect(modelFolder("acme/nli", baseDir).need("tokenizer.json")).rejects.toThrow(/no tokenizer.json in/);
  await expect(modelFolder("./typo", baseDir).need("config.json")).rejects.toThrow(join(baseDir, "typo"));
  expect(paths).toEqual([]);
});

test.each([401, 403, 404])("a model that the hub answers with %i is the user's to fix", async (status) => {
  await hub((response) => response.writeHead(status).end());
  await expect(modelFolder("acme/typo", tempDir()).need("config.json")).rejects.toThrow(InputError);
});

test("a broken download leaves nothing behind, and names the ways round it", async () => {
  await hub((response) => response.writeHead(200, { "content-length": 100 }).write("half", () => response.destroy()));
  const folder = modelFolder("acme/nli", tempDir());
  const error = await folder.find("model.safetensors").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RunStoppedError);
  expect(error.message).toContain("HF_ENDPOINT");
  expect(readdirSync(process.env.XDG_CACHE_HOME, { recursive: true }).join()).not.toContain("safetensors");
});
