// Replays the golden file from the packed package in Deno, Bun and WebKit, as `cargo xtask cross` arranges.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { importVite, require } from "../tools/index.js";
import { golden, read } from "./package.js";
import { stepsOf } from "./replay.js";

const project = process.env.SAMESEED_SCRATCH;
const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();

const wrong = stepsOf(read("../../../tests/golden/wrong.txt"));
const EXPECTED = { replayed: stepsOf(golden).length, refused: wrong.length, overflowed: true };

const FILES = {
  "package.json": `{ "type": "module" }`,
  "index.html": "<!doctype html>",
  "print.js": `import { report } from "./report.js"; console.log(JSON.stringify(report));`,
  "report.js": `import CRC32 from "crc-32";
    import { overflowTheStack } from "./tests/mishaps.js";
    import { replay } from "./tests/replay.js";
    function isRefused(step) {
      try {
        replay('Rng.new "sfc32" 12345\\n' + step, CRC32.buf);
      } catch (error) {
        return error.message.startsWith("step 2,");
      }
    }
    export const report = {
      replayed: replay(${JSON.stringify(golden)}, CRC32.buf),
      refused: ${JSON.stringify(wrong)}.filter(isRefused).length,
      overflowed: overflowTheStack(100) > 0,
    };`,
};

for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
cpSync("bindings/js/tests", join(project, "tests"), { recursive: true });
const packed = run(".", "npm", "pack", "-s", "--pack-destination", project);
const crc32 = dirname(require.resolve("crc-32"));
run(project, "npm", "install", "-s", "--offline", "--install-links", packed, crc32);

for (const command of [
  ["deno", "run", "--quiet", "--no-remote"],
  ["bun", "run", "--no-install"],
]) {
  test(`${command[0]} replays the golden file and outlives stack overflows`, (t) => {
    assert.deepEqual(JSON.parse(run(project, ...command, "print.js")), EXPECTED);
    t.diagnostic(run(project, command[0], "--version").split("\n")[0]);
  });
}

test("WebKit replays the golden file and outlives stack overflows", async (t) => {
  const vite = await importVite();
  const config = { root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
  const site = await (await vite.createServer(config)).listen();
  t.after(() => site.close());

  const send = await startWebDriver(t);
  const alwaysMatch = { timeouts: { script: 600_000 } };
  const { sessionId, capabilities } = await send("/session", { capabilities: { alwaysMatch } });
  const session = `/session/${sessionId}`;
  try {
    await send(`${session}/url`, { url: site.resolvedUrls.local[0] });
    const script = `return import("/report.js").then(({ report }) => report)`;
    assert.deepEqual(await send(`${session}/execute/sync`, { script, args: [] }), EXPECTED);
    t.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  } finally {
    await send(session, undefined, "DELETE");
  }
});

/**
 * Starts WebKit's driver for the length of a test, and returns the function that sends it a command.
 * @param {import("node:test").TestContext} t
 */
async function startWebDriver(t) {
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const { port } = finder.address();
  await once(finder.close(), "close");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  t.after(() => driver.kill());

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const send = async (path, body, method = "POST") => {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const isUp = () => send("/status", undefined, "GET").catch(() => false);
  for (let tries = 0; tries < 100 && !(await isUp()); tries++) await sleep(100);
  return send;
}
