import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Bag, Rng, Weighted } from "sameseed";
import { require } from "../tools/index.js";
import { overflowTheStack } from "./mishaps.js";
import { read } from "./package.js";

const run = (program, ...flags) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", program]).toString();

/** The most bytes, gzipped, that each script and its module add to a download. */
const BUDGETS = {
  "sameseed.js": 180_000,
  "world.js": 100_000,
  "recipes.js": 200_000,
  "compat.js": 70_000,
  "math.js": 40_000,
};

for (const [script, budget] of Object.entries(BUDGETS)) {
  test(`${script} is at most ${budget} bytes gzipped`, (t) => {
    const imported = read(`../dist/${script}`).match(/(?<=from ?["']\.\/)[\w.-]+/g);
    const files = [script, ...imported.filter((file) => file !== "sameseed.js")];
    const size = files.reduce((sum, file) => sum + gzipSync(read(`../dist/${file}`)).length, 0);
    t.diagnostic(`${size} bytes in ${files.join(" and ")}`);
    assert.ok(files.length === 2 && size <= budget, `${files} are ${size} bytes`);
  });
}

/** What a bundler makes of a program that uses one export of a script. */
async function bundleOf(name, script) {
  const path = JSON.stringify(fileURLToPath(new URL(`../dist/${script}`, import.meta.url)));
  const program = `import { ${name} } from ${path}; globalThis.used = ${name};`;
  const resolveId = (id) => (id === "program" ? id : null);
  const plugins = [{ name, resolveId, load: (id) => (id === "program" ? program : null) }];
  const options = { input: "program", plugins, write: false, output: { minify: true } };
  return (await require("rolldown").build(options)).output[0];
}

test("a bundle has only the part of sameseed/world that it uses", async () => {
  async function modulesFor(name) {
    const { moduleIds } = await bundleOf(name, "world-index.js");
    return moduleIds.flatMap((id) => id.match(/\w+(?=-binary\.js)/) ?? []);
  }
  assert.deepEqual(
    [await modulesFor("Noise"), await modulesFor("Recipe")],
    [["world"], ["recipes"]],
  );
});

for (const [name, budget, use, expected] of [
  ["Rng", 135_000, "new used(1).normal(170, 8)", "181.09955131785992"],
  ["Dice", 150_000, "new used('2d6').cdf(12)", "1"],
  ["stats", 155_000, "used.normalCdf(0)", "0.5"],
]) {
  test(`a bundle with only ${name} works, and is at most ${budget} bytes gzipped`, async (t) => {
    const { code } = await bundleOf(name, "sameseed.js");
    const size = gzipSync(code).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= budget, `it is ${size} bytes`);
    const input = `${code}; console.log(${use})`;
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input });
    assert.equal(printed.toString().trim(), expected);
  });
}

test("a fill that is repeated makes no garbage", () => {
  const fills = [
    "rng.fillNormal(0, 1, doubles)",
    "rng.fillBetween(-3, 6, doubles)",
    "rng.fillBinomial(5, 0.5, wide)",
    "rng.fillRoll('d6', doubles)",
    "rng.fillWeighted(doubles.fill(1), wide)",
    "bag.fill(rng, doubles)",
    "rng.fillGrid(i, -i, 3, 2, 0, doubles)",
    "noise.fillGrid(i, -i, 3, 2, 0.5, singles)",
    "noise.fillPoints(doubles, doubles, singles)",
    "cells.fillVolume(i, -i, 0, 2, 1, 1, 1, singles)",
    "recipe.fillGrid('a', i, -i, 3, 2, 1, singles)",
    "recipe.fillGrid(names, i, -i, 3, 1, 1, singles)",
  ];
  // The young generation is large enough to hold whatever is made, so nothing is collected unseen.
  const program = `import { Bag, Rng } from "sameseed";
    import { Cells, Noise, Recipe } from "sameseed/world";
    const [rng, bag] = [new Rng(1), new Bag([1, 2])];
    const [noise, cells] = [new Noise(rng, 9), new Cells(rng, 9)];
    const [recipe, names] = [new Recipe(rng, "a = x\\nb = y"), ["a", "b"]];
    const [singles, doubles, wide] = [Float32Array, Float64Array, BigUint64Array].map((T) => new T(6));
    function bytesEach(fill) {
      gc();
      const before = process.memoryUsage().heapUsed;
      for (let i = 0; i < 10_000; i++) fill(i);
      return (process.memoryUsage().heapUsed - before) / 10_000;
    }
    const onceCompiled = (fill) => Math.min(...Array.from({ length: 8 }, () => bytesEach(fill)));
    console.log(JSON.stringify([${fills.map((fill) => `(i) => ${fill}`)}, () => rng.bytes(1)].map(onceCompiled)));`;
  const flags = ["--expose-gc", "--min-semi-space-size=64", "--no-concurrent-recompilation"];
  const bytes = JSON.parse(run(program, ...flags));
  assert.ok(bytes.pop() > 50, "a new array must show");
  fills.forEach((fill, index) => assert.ok(bytes[index] < 4, `${fill}: ${bytes[index]} bytes`));
});

for (const [what, count, statement] of [
  ["derived generators", 1e6, "world.derive(i).u32()"],
  ["big generators", 1e5, "twister.clone()"],
  ["tables", 1e6, "new Weighted([1, i]).sample(world)"],
  ["bags", 5e5, "bag.clone().deal(world)"],
]) {
  test(`${count} ${what}, dropped in one loop, stay under 200 MB`, (t) => {
    const program = `import { Bag, Rng, Weighted } from "sameseed";
      const [world, twister, bag] = [new Rng(1), new Rng(1, "mt19937"), new Bag(Array(20).fill(1))];
      for (let i = 0; i < ${count}; i++) ${statement};
      console.log(process.resourceUsage().maxRSS);`;
    const peak = run(program);
    const megabytes = Math.round((Number(peak) * 1024) / 1e6);
    t.diagnostic(`the whole process peaked at ${megabytes} MB`);
    assert.ok(megabytes < 200, `it took ${megabytes} MB`);
  });
}

// Makes enough to push older objects out of the module's memory, and to grow it.
function crowd() {
  for (let i = 0; i < 4; i++) new Weighted(new Float64Array(300_000).fill(1));
}

test("objects carry on after they have left the module's memory", () => {
  const make = () => [new Rng(1), new Rng(2, "mt19937"), new Weighted([1, 2, 3]), new Bag([3, 4])];
  const step = ([a, b, table, bag]) => [
    bag.deal(a),
    table.sample(b),
    a.f64(),
    b.u32(),
    a.equals(b),
  ];
  const [calm, crowded] = [make(), make()];
  const expected = Array.from({ length: 6 }, () => step(calm));
  assert.deepEqual(
    expected.map(() => (crowd(), step(crowded))),
    expected,
  );
});

test("many live generators keep their own streams", () => {
  const world = new Rng(3);
  const children = Array.from({ length: 30_000 }, (_, index) => world.derive(index));
  const drawn = [0, 1, 2].map(() => children.map((child) => child.u32()));
  for (let index = 0; index < children.length; index += 7) {
    const expected = world.derive(index).fillU32(new Uint32Array(3));
    assert.deepEqual(
      drawn.map((round) => round[index]),
      [...expected],
    );
  }
});

test("more live tables than the module keeps at once all stay right", () => {
  const [rng, weights] = [new Rng(5), new Float64Array(2 ** 20)];
  const tables = Array.from({ length: 36 }, (_, index) => {
    weights.fill(0, 0, index)[index] = 1;
    return new Weighted(weights);
  });
  tables.forEach((table, index) => assert.equal(table.sample(rng), index));
});

test("growth of the module's memory leaves what a caller holds", () => {
  const [rng, twin] = [new Rng(4), new Rng(4)];
  const hold = (from) => [
    from.serialize(),
    from.bytes(9),
    from.grid(0, 0, 2, 2),
    from.poissonProcess(3, 3),
  ];
  const held = hold(rng);
  const table = new Weighted(new Float64Array(3e6).fill(1));
  assert.deepEqual(held, hold(twin));
  assert.equal(rng.f64(), twin.f64());
  assert.equal(table.sample(rng), table.sample(twin));
});

test("the module's memory grows in few steps", () => {
  const sizes = run(`const sizes = new Set();
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { memory = super(...args).exports.memory ?? memory; }
    };
    const world = new (await import("sameseed")).Rng(1);
    for (const child of Array.from({ length: 200_000 }, (_, i) => world.derive(i))) {
      child.u32();
      sizes.add(memory.buffer.byteLength);
    }
    console.log(JSON.stringify([...sizes]));`);
  const [first, ...later] = JSON.parse(sizes);
  assert.ok(later.at(-1) > 8 * first && later.length < 12, sizes);
});

/** Runs the program, and gives what it prints and then the megabytes that the modules keep. */
function keptAfter(program) {
  const printed = run(`const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) { memories.push(super(...args).exports.memory ?? []); }
    };
    const { Dice, Rng } = await import("sameseed");
    const { Scatter } = await import("sameseed/world");
    ${program};
    console.log(memories.flat().reduce((sum, memory) => sum + memory.buffer.byteLength, 0) / 1e6);`);
  return printed.trim().split("\n").map(Number);
}

test("a large scatter passes through the module in pieces", (t) => {
  const [megabytes, isSame, kept] = keptAfter(`const scatter = new Scatter(new Rng(1), 1);
    const all = scatter.within(0, 0, 3000, 3000);
    const rows = scatter.within(0, 2900, 3000, 3000);
    console.log(all.byteLength / 1e6);
    console.log(Number(all.subarray(-rows.length).every((x, i) => x === rows[i])))`);
  t.diagnostic(`a result of ${megabytes} MB kept ${kept} MB`);
  assert.ok(megabytes > 115 && isSame && kept < 30);
});

test("dice that only roll are small, and the odds that are kept have a limit", (t) => {
  const dice = "const all = Array.from({ length: 40 }, (_, i) => new Dice(`d${1e6 - i}`))";
  const [rolling] = keptAfter(`${dice}; all.forEach((dice) => dice.roll(new Rng(1)))`);
  const [withOdds] = keptAfter(`${dice}; all.forEach((dice) => dice.mean)`);
  t.diagnostic(`forty dice kept ${rolling} MB, and ${withOdds} MB with their odds`);
  assert.ok(rolling < 5 && withOdds < 300);
});

test("a lack of memory is a RangeError that leaves everything usable", () => {
  const program = `import { exhaustTheMemory } from "${new URL("mishaps.js", import.meta.url)}";
    console.log(exhaustTheMemory().join("\\n"));`;
  const messages = run(program, "--wasm-max-mem-pages=256");
  assert.match(messages, /^((there is no memory for \d+ more bytes|.* too large for memory)\n)+$/);
  assert.match(messages, /no memory for 24000000 more bytes\nweights is too large for memory/);
});

test("a call that overflows the stack changes nothing", () => {
  assert.ok(overflowTheStack(100) > 10_000);
});

test("a built-in that throws, or that calls back, does no harm", (t) => {
  const [text, { normalize }] = ["e\u0301".repeat(300), String.prototype];
  const expected = new Rng(1).derive(text);
  let meddle = () => assert.fail("refused");
  t.mock.method(String.prototype, "normalize", function (form) {
    meddle();
    return normalize.call(this, form);
  });
  for (let i = 0; i < 3000; i++) assert.throws(() => new Rng(1).derive(text), /refused/);
  const other = new Rng(2);
  meddle = () => other.fillNormal(0, 1, new Float64Array(2000));
  assert.ok(new Rng(1).derive(text).equals(expected));
});
