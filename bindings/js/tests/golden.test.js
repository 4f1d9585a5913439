import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import test from "node:test";
import { Rng } from "sameseed";
import { Noise } from "sameseed/world";
import { BROWSERS, require, withPage } from "../tools/index.js";
import { ENTRIES, golden, read } from "./package.js";
import { replay, stepsOf } from "./replay.js";

const steps = stepsOf(golden).length;
const crc32 = require("crc-32").buf;

test("Node replays the golden file", () => {
  assert.equal(replay(golden, crc32), steps);
});

test("the replay fails on each wrong step", () => {
  const start = 'Rng.new "sfc32" 12345';
  assert.equal(replay(`${start}\nRng.u32 = 235160590`, crc32), 2);
  for (const step of stepsOf(read("../../../tests/golden/wrong.txt"))) {
    assert.throws(() => replay(`${start}\n${step}`, crc32), /step 2,/, step);
  }
});

const imports = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, file]) => [name, `/${file}`]),
);
const scripts = (folder) =>
  readdirSync(new URL(folder, import.meta.url))
    .filter((name) => name.endsWith(".js"))
    .map((name) => [`/${name}`, read(folder + name)]);

const SITE = {
  "/": `<!doctype html><link rel="icon" href="data:,">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <script src="/crc32.js"></script>`,
  ...Object.fromEntries([...scripts("../dist/"), ...scripts("./")]),
  "/generated/dispatch.js": read("./generated/dispatch.js"),
  "/crc32.js": readFileSync(require.resolve("crc-32")),
  "/worker.js": `import { Rng } from "/sameseed.js";
    onmessage = ({ data }) => postMessage([Rng.restore(data).raw(), new Rng().equals(new Rng())]);`,
  "/worklet.js": `import { Loot, Rng } from "/sameseed.js";
    import { Noise } from "/world.js";
    registerProcessor("draw", class extends AudioWorkletProcessor {
      constructor() {
        super();
        const rng = new Rng(12345);
        const drawn = [typeof TextEncoder, rng.u32(), rng.token(), new Noise(rng, 9).at(1, 2)];
        drawn.push(new Loot({ coin: 1 }).pick(rng));
        try { rng.below(0); } catch (error) { this.port.postMessage([...drawn, error.name]); }
      }
      process() {}
    });`,
};

async function check(page) {
  const replayed = await page.evaluate(
    async (script) => (await import("/replay.js")).replay(script, window.CRC32.buf),
    golden,
  );
  assert.equal(replayed, steps);

  const overflow = async () => (await import("/mishaps.js")).overflowTheStack(100);
  assert.ok((await page.evaluate(overflow)) > 10_000);

  // The message is sent at once, so it would be lost if the import had to wait for anything.
  const reply = await page.evaluate(async () => {
    const { Rng } = await import("sameseed");
    const worker = new Worker("/worker.js", { type: "module" });
    worker.postMessage(new Rng(23455264, "minstd").token());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    });
  });
  assert.deepEqual(reply, [485166575, false]);

  const heard = await page.evaluate(async () => {
    const audio = new OfflineAudioContext(1, 128, 44100);
    await audio.audioWorklet.addModule("/worklet.js");
    const node = new AudioWorkletNode(audio, "draw");
    return new Promise((resolve, reject) => {
      node.port.onmessage = ({ data }) => resolve(data);
      node.onprocessorerror = reject;
      audio.startRendering();
    });
  });
  const rng = new Rng(12345);
  const expected = [rng.u32(), rng.token(), new Noise(rng, 9).at(1, 2)];
  assert.deepEqual(heard, ["undefined", ...expected, "coin", "RangeError"]);
}

for (const browser of BROWSERS) {
  test(`${browser}, with no bundler, replays it, outlives stack overflows and draws in a worker and a worklet`, async (t) => {
    const server = createServer(({ url }, response) => {
      response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
      response.end(SITE[url]);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    await withPage(`http://127.0.0.1:${server.address().port}/`, check, browser);
  });
}
