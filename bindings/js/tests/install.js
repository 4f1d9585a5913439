// Uses the package from outside the checkout, as `cargo xtask test js-install` arranges.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import test from "node:test";
import { importVite, textOf, withPage } from "../tools/index.js";

const { SAMESEED_GIT_URL: gitUrl, SAMESEED_SCRATCH: scratch } = process.env;

function folder(name, files) {
  const path = join(scratch, name);
  mkdirSync(path);
  for (const [file, text] of Object.entries(files)) {
    writeFileSync(join(path, file), text, { mode: 0o755 });
  }
  return path;
}

// A Rust that fails, ahead of the real one.
const noRust = folder("no-rust", { cargo: "#!/bin/sh\nexit 1", rustc: "#!/bin/sh\nexit 1" });
const env = { ...process.env, PATH: noRust + delimiter + process.env.PATH };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const IMPORT = `import { Rng } from "sameseed"; import { Noise } from "sameseed/world";`;
const DRAW = `[new Rng(23455264, "minstd").raw(), new Noise(new Rng(1), 9).grid(0, 0, 2, 3).length]`;
const DRAWN = "485166575,6";

function consumer(name, source) {
  const path = folder(name, {
    "package.json": `{ "type": "module" }`,
    "node.js": `${IMPORT} console.log(String(${DRAW}));`,
    "index.html": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>`,
    "page.js": `${IMPORT}
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (document.body.innerHTML = "<p>" + ${DRAW} + " " + data);`,
    "worker.js": `${IMPORT} postMessage(${DRAW});`,
    "types.ts": `import { Bag, Rng, Weighted, engines, stats } from "sameseed";
      import { Cells, Noise, Recipe, Scatter, type NoiseOptions } from "sameseed/world";
      import { checksum, fillPow, sin } from "sameseed/math";
      export const sum: number = checksum(checksum(0, "a"), fillPow([sin(1)], [2], new Float64Array(1)));
      const rng = new Rng("seed", engines()[0].example);
      export const numbers: number[] = [rng.between(1, 6), rng.normal(), stats.normalCdf(1), ...rng.inDisc()];
      export const indices: number[] = [new Bag([1]).deal(rng), new Weighted([1]).sample(rng)];
      export const wide: bigint[] = [rng.u64(), rng.below(5n), rng.between(0, 5n), ...rng.sample(9n, 2)];
      export const names: string[] = [rng.pick(["a"]), ...rng.shuffle(["a"]), ...rng.sample(["a"], 1)];
      export const dice: Uint8Array = rng.fillBetween(1, 6, new Uint8Array(5));
      // @ts-expect-error
      export const rounded: number = rng.u64();
      // @ts-expect-error
      rng.fillNormal(0, 1, new Uint32Array(1));
      const options: NoiseOptions = { kind: "perlin", octaves: 5 };
      const [noise, cells] = [new Noise(rng, 9, options), new Cells(rng, 9)];
      export const heights: number[] = [noise.at(1, 2), noise.clone().at(1, 2, 3), noise.quantile(0.3)];
      export const sites: [[number, number], [number, number, number]] = [cells.site(1, 2), cells.site(1, 2, 3)];
      export const fields: Float32Array<ArrayBuffer>[] = [
        noise.grid(0, 0n, 2, 2),
        cells.points([1], [2], [3]),
        noise.fillPoints([1], [2], new Float32Array(1)),
        noise.fillPoints([1], [2], [3], new Float32Array(1)),
      ];
      export const trees: Float64Array = new Scatter(rng, 2).within(0, 0, 9, 9);
      const recipe = new Recipe(rng, "a = 1", { a: 2 });
      export const tiles: Uint8Array = recipe.gridBytes("a", 0, 0, recipe.grid(["a"], 0, 0, 1, 1)[0], 1);
      // @ts-expect-error
      new Noise(rng, 9, { kind: "perln" });
      // @ts-expect-error
      new Noise(rng, 9, { octave: 5 });
      // @ts-expect-error
      noise.at(1, 2, 3, 4);
      // @ts-expect-error
      noise.fillPoints([1], [2], [3]);
      // @ts-expect-error
      noise.equals(cells);`,
  });
  run(path, "npm", "install", "--offline", "--no-audit", "--no-fund", "--loglevel=error", source);
  const installed = readdirSync(join(path, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["sameseed"]);
  assert.ok(readdirSync(join(path, "node_modules/sameseed")).includes("THIRD-PARTY-NOTICES.txt"));
  assert.equal(run(path, "node", "node.js").trim(), DRAWN);
  return path;
}

const packed = join(scratch, run(".", "npm", "pack", "-s", "--pack-destination", scratch).trim());

test("from a git URL", () => {
  consumer("from-git", `git+${gitUrl}`);
});

test("from a packed file", async (t) => {
  const root = consumer("from-file", packed);

  await t.test("TypeScript has its types", () => {
    run(root, "tsc", "--noEmit", "--strict", "--module", "nodenext", "types.ts");
  });

  const vite = await importVite();
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root, logLevel: "error", server: address, preview: address };
  async function visit(server) {
    try {
      await withPage(server.resolvedUrls.local[0], async (page) => {
        assert.equal(await textOf(page, "p"), `${DRAWN} ${DRAWN}`);
      });
    } finally {
      await server.close();
    }
  }
  await t.test("under Vite's development server", async () => {
    await visit(await (await vite.createServer(config)).listen());
  });
  await t.test("in Vite's build", async () => {
    await vite.build(config);
    await visit(await vite.preview(config));
  });
});

test("in a CommonJS project", async (t) => {
  const manual = readFileSync("docs/languages/javascript-setup.md", "utf8");
  const settings = [...manual.matchAll(/```cjs\n\/\/ (\S+)\n(.*?)```/gs)];
  const root = folder("commonjs", {
    ...Object.fromEntries(settings.map(([, name, text]) => [name, text])),
    "package.json": "{}",
    "draw.test.js": `const { Rng } = require("sameseed"), { Noise } = require("sameseed/world");
      test("it draws", () => {
        expect(String(${DRAW})).toBe("${DRAWN}");
        expect(Rng.restore(new Rng("Moria").serialize()).between(1, 20)).toBe(6);
        expect(Rng.restore(new Rng().token()).position).toBe(0);
      });`,
    "typed.ts": `${IMPORT} console.log(String(${DRAW}));`,
    "page.mjs": `${IMPORT} document.body.innerHTML = "<p>" + ${DRAW};`,
  });
  const tools = [
    "@babel/plugin-transform-modules-commonjs@7.29.17",
    "jest@30.5.2",
    "jest-environment-jsdom@30.5.2",
    "typescript@5.9.3",
    "webpack@5.114.5",
  ];
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  run(root, "npm", "install", ...quietly, packed, ...tools);

  for (const environment of ["node", "jsdom"]) {
    await t.test(`under Jest with ${environment} and the manual's settings`, () => {
      run(root, "node_modules/.bin/jest", "--no-cache", `--env=${environment}`);
    });
  }
  await t.test("from TypeScript 5", () => {
    const options = ["--strict", "--module", "commonjs", "--target", "es2022"];
    run(root, "node_modules/.bin/tsc", ...options, "typed.ts");
    assert.equal(run(root, "node", "typed.js").trim(), DRAWN);
  });
  await t.test("in webpack's bundle, served with no charset", async () => {
    const bundle = `require("webpack")({ entry: "./page.mjs", mode: "production" }).run(() => {})`;
    run(root, "node", "--eval", bundle);
    const files = {
      "/": ["text/html", `<link rel="icon" href="data:,"><body><script src="/main.js"></script>`],
      "/main.js": ["text/javascript", readFileSync(join(root, "dist/main.js"))],
    };
    const server = createServer(({ url }, response) => {
      const [type, body] = files[url];
      response.writeHead(200, { "Content-Type": type }).end(body);
    });
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    await withPage(`http://127.0.0.1:${server.address().port}/`, async (page) => {
      assert.notEqual(await page.evaluate("document.characterSet"), "UTF-8");
      assert.equal(await textOf(page, "p"), DRAWN);
    });
  });
});
