import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loopbackServer } from "../testing/loopback-server.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { nightlyProject } from "../testing/nightly-project.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

const TOKEN = "hook-token-0123456789";

async function notifiedProject(settings = {}, reply = () => ({})) {
  const project = await nightlyProject({ notify: [{ type: "json", urlEnv: "HOOK" }], ...settings });
  const received = [];
  const origin = await loopbackServer((body, response) => {
    received.push(JSON.parse(body));
    return reply(response);
  });
  project.env.HOOK = `${origin}/${TOKEN}`;
  const night = async () => ({
    ...(await project.cli("schedule", "rooms.mjs", "--once")),
    messages: received.splice(0),
  });
  return { project, night };
}

/** The mock judge, behind a door that can be shut, or can change its replies under the same name. */
async function judgeBehindDoor(onTestFinished) {
  const mock = await startMockJudge();
  onTestFinished(mock.close);
  const door = { down: false, rewrite: (reply) => reply, requests: mock.requests };
  const origin = await loopbackServer(async (body, response) => {
    if (door.down) return response.writeHead(503, { "retry-after-ms": "1" }).end("down for maintenance");
    const reply = await (await fetch(`${mock.url}/chat/completions`, { method: "POST", body })).text();
    return JSON.parse(door.rewrite(reply));
  });
  return Object.assign(door, {
    settings: { judge: "openai:mock", judgeUrl: `${origin}/v1`, metrics: ["faithfulness"] },
  });
}

test("steady, regressed, judge down, recovered: each night's exit status and message", async ({ onTestFinished }) => {
  const judge = await judgeBehindDoor(onTestFinished);
  const { project, night } = await notifiedProject({ ...judge.settings, cache: false });
  expect(await night()).toMatchObject({ status: 0, messages: [] });
  expect(await night()).toMatchObject({ status: 0, messages: [] });
  const steady = project.runIds().at(-1);

  project.isWrong = (room) => room < 22;
  const regressed = await night();
  expect(regressed).toMatchObject({ status: 1, messages: [{ event: "regression", baselineId: steady, broken: 12 }] });
  expect(regressed.messages[0].text).toContain('The pass rate in "east" went from 1.00 to 0.20');
  expect(JSON.stringify(regressed.messages)).not.toMatch(/room \d|parking/i);

  judge.down = true;
  expect(await night()).toMatchObject({ status: 3, messages: [{ event: "outage", status: "inconclusive" }] });
  const lost = `1 run did not finish: ${project.runIds().at(-1)}`;
  expect(readFileSync(join(project.cwd, "reports/rooms/index.html"), "utf8")).toContain(lost);
  expect((await project.cli("history", "rooms")).stdout).toContain(lost);

  judge.down = false;
  project.isWrong = () => false;
  expect(await night()).toMatchObject({ status: 0, messages: [{ event: "recovery", baselineId: steady }] });
  expect(await night()).toMatchObject({ status: 0, messages: [] });
  expect(readFileSync(join(project.cwd, "reports/rooms/index.html"), "utf8")).toContain(`href="${steady}/report.html"`);
}, 240_000);

test("scattered failures that do not repeat wake nobody, unless they are back the next night", async () => {
  const { project, night } = await notifiedProject();
  await night();
  const flaky = () => {
    const seen = new Set();
    return (room) => room % 3 === 0 && !seen.has(room) && Boolean(seen.add(room));
  };
  [project.isWrong, project.asked] = [flaky(), []];
  expect(await night()).toMatchObject({ status: 0, messages: [] });
  expect(project.asked).toHaveLength(40);
  expect(project.summary().comparison.repeat).toEqual({ cases: 10, stillBroken: 0, stillMended: 0, confirmed: false });

  project.isWrong = flaky();
  expect(await night()).toMatchObject({ status: 1, messages: [{ event: "regression", broken: 10 }] });
}, 120_000);

test("a judge that moves behind a warm cache is reported, with exit 0", async ({ onTestFinished }) => {
  const judge = await judgeBehindDoor(onTestFinished);
  const { project, night } = await notifiedProject({ ...judge.settings, schedule: { driftSample: 8 } });
  await night();
  judge.requests.length = 0;
  expect(await night()).toMatchObject({ status: 0, messages: [] });
  expect(judge.requests).toHaveLength(8);

  judge.rewrite = (reply) => reply.replaceAll('\\"supported\\"', '\\"unsupported\\"');
  const { status, messages } = await night();
  expect([status, project.summary().passRate]).toEqual([0, 1]);
  expect(messages).toMatchObject([{ event: "review", text: expect.stringContaining("on 8 of 8 fixed cases") }]);
}, 120_000);

test("a failed delivery is reported, changes no verdict, and leaks no URL", async () => {
  const refuse = (response) => response.writeHead(403).end(`unknown hook /${TOKEN}`);
  const { project, night } = await notifiedProject({ minPassRate: 0.9 }, refuse);
  project.isWrong = () => true;
  const { status, stdout, stderr } = await night();
  expect([status, stderr]).toEqual([1, expect.stringContaining("could not be delivered: HTTP 403")]);
  const stored = ["schedule.json", `${project.runIds()[0]}/run.json`].map((name) =>
    readFileSync(join(project.cwd, "reports/rooms", name), "utf8"),
  );
  expect(stored[0]).toContain("HTTP 403");
  expect([stdout, stderr, ...stored].join()).not.toContain(TOKEN);
}, 60_000);

test("a night whose process dies, or whose dataset is broken, is an outage", async () => {
  const { project, night } = await notifiedProject();
  const pipeline = join(project.cwd, "rooms.mjs");
  writeFileSync(pipeline, readFileSync(pipeline, "utf8").replace("(await fetch", "process.exit(0) ?? (await fetch"));
  expect(await night()).toMatchObject({ status: 3, messages: [{ event: "outage" }] });
  writeFileSync(join(project.cwd, "cases.jsonl"), "{");
  expect(await night()).toMatchObject({ status: 2, messages: [{ event: "outage" }] });
}, 60_000);

test("runs are pruned only when asked, and never the anchor or a baseline", async () => {
  const project = await nightlyProject({ baseline: "last-passing" });
  for (let run = 0; run < 4; run++) await project.cli("run", "rooms.mjs");
  const [anchor, , , lastPassing] = project.runIds();
  project.isWrong = () => true;
  await project.cli("schedule", "rooms.mjs", "--once");
  expect(project.runIds()).toHaveLength(5);
  project.configure({ schedule: { keep: 1 } });
  await project.cli("schedule", "rooms.mjs", "--once");
  expect(project.runIds()).toEqual([anchor, lastPassing, project.summary().runId]);
}, 120_000);

test("the example pipeline passes, and fails on the night when half its index is missing", async () => {
  const args = ["schedule", "pipelines/nightly.ts", "--once", "--out", tempDir()];
  // The example would post to a webhook that the developer's own shell names.
  const env = Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => name.endsWith("_WEBHOOK_URL"))
      .map((name) => [name, ""]),
  );
  expect((await runCli(args, { env: { ...env, INDEX: "full" } })).status).toBe(0);
  const { status, stdout } = await runCli(args, { env: { ...env, INDEX: "partial" } });
  expect([status, stdout]).toEqual([1, expect.stringContaining("index full → partial")]);
}, 120_000);
