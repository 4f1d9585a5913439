import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";
import { Worker } from "node:worker_threads";
import { Rng } from "sameseed";
import { Cells, Noise, Scatter } from "sameseed/world";

const rng = new Rng(7);
const noise = new Noise(rng, 20, { octaves: 3, warp: 2 });
const cells = new Cells(rng, 5);
const times = (count, value) => Array.from({ length: count }, (_, index) => value(index));

test("grids, volumes and lists of points are flat arrays of what `at` gives", () => {
  for (const field of [noise, cells]) {
    const expect = (actual, count, point) =>
      assert.deepEqual(
        actual,
        Float32Array.from(times(count, (i) => field.at(...point(i))).flat()),
      );
    expect(field.grid(-2, 5n, 3, 2), 6, (i) => [(i % 3) - 2, 5 + Math.floor(i / 3)]);
    expect(field.grid(2 ** 40, -(2 ** 33), 1, 2, 0.5), 2, (i) => [2 ** 39, i / 2 - 2 ** 32]);
    expect(field.volume(0, 0, -1, 2, 2, 2), 8, (i) => [i & 1, (i >> 1) & 1, (i >> 2) - 1]);
    expect(field.points([1, 2], Float32Array.of(3, 4)), 2, (i) => [1 + i, 3 + i]);
    expect(field.points([1, 2], [3, 4], [5, 6]), 2, (i) => [1 + i, 3 + i, 5 + i]);
  }
  assert.deepEqual([cells.site(1, 2).length, cells.site(1, 2, 3).length], [2, 3]);
});

test("a grid or a volume of several bands has no seam", () => {
  const hills = new Noise(rng, 20);
  const [grid, volume] = [hills.grid(-5, -600, 1100, 1100), hills.volume(1, 2, -30, 128, 128, 70)];
  for (let i = 0; i < 1100; i++) assert.equal(grid[1101 * i], hills.at(i - 5, i - 600));
  for (let i = 0; i < 70; i++) assert.equal(volume[128 * 128 * i + i], hills.at(1 + i, 2, i - 30));
  assert.equal(hills.grid(0, 0, 1_100_000, 2).at(-1), hills.at(1_099_999, 1));
  assert.equal(rng.grid(0, 2 ** 53 - 1, 1024, 600).at(-1), rng.at(1023, 2n ** 53n + 598n));
});

test("a fill writes the caller's array and nothing around it", () => {
  for (const [expected, fill] of [
    [noise.grid(1, 2, 3, 4, 2), (out) => noise.fillGrid(1, 2, 3, 4, 2, out)],
    [cells.volume(1, 2, 3, 2, 2, 2), (out) => cells.fillVolume(1, 2, 3, 2, 2, 2, 1, out)],
    [noise.points([1], [2]), (out) => noise.fillPoints([1], [2], out)],
    [cells.points([1], [2], [3]), (out) => cells.fillPoints([1], [2], [3], out)],
  ]) {
    const whole = new Float32Array(new SharedArrayBuffer(4 * (expected.length + 2)));
    const out = whole.subarray(1, -1);
    assert.equal(fill(out), out);
    assert.deepEqual([...whole], [0, ...expected, 0]);
  }
});

test("scattered points are rows of x, y and a value", () => {
  const scatter = new Scatter(rng, 2);
  const rows = scatter.within(100, -50, 140, -10);
  assert.ok(rows instanceof Float64Array && rows.length > 300 && rows.length % 3 === 0);
  const [least, most] = [
    [100, -50, 0],
    [140, -10, 1],
  ];
  assert.ok(rows.every((value, i) => least[i % 3] <= value && value < most[i % 3]));
  assert.deepEqual(scatter.within(0, 0, 0, 0), new Float64Array());
});

test("a region's name is two numbers that `derive` takes, however far away it is", () => {
  const [x, y] = [-1e13, 3e12];
  const [i, j] = cells.region(x, y);
  assert.ok(rng.derive(i, j).equals(rng.derive(BigInt(i), BigInt(j))));
  const [left, top] = cells.site(x, y);
  const row = Float64Array.of(i, j, left, top, cells.at(x, y)[2]);
  assert.deepEqual(cells.sites(left, top, left + 0.01, top + 0.01), row);
  assert.ok(cells.neighbours(i, j) instanceof Int32Array);
  assert.throws(() => cells.neighbours(2 ** 31, 0), RangeError);
  assert.throws(() => cells.neighbours(0, 0.5), /\bj\b/);
});

test("a world reads its generator's key, on any engine, and draws nothing", () => {
  for (const engine of ["sfc32", "mt19937"]) {
    const source = new Rng(1, engine);
    const before = new Noise(source, 9);
    assert.equal(source.position, 0);
    source.u32();
    assert.ok(new Noise(source, 9).equals(before));
    assert.ok(!new Noise(source.derive(1), 9).equals(before));
  }
});

test("options that are left out, or undefined, have their defaults", () => {
  const plain = new Noise(rng, 9);
  for (const options of [undefined, {}, { kind: "smooth", gain: 0.5, octaves: undefined }]) {
    assert.ok(new Noise(rng, 9, options).equals(plain));
  }
});

test("a caller's code that runs in the middle of a call does no harm", () => {
  const meddle = () => new Noise(new Rng("other"), 1, { fold: "ridged" }).points([8], [9]);
  const meddling = (value) => new Proxy(value, { get: (target, key) => (meddle(), target[key]) });
  assert.deepEqual(noise.points([1], meddling([2])), noise.points([1], [2]));
  assert.ok(new Noise(rng, 20, meddling({ octaves: 3, warp: 2 })).equals(noise));
});

test("bad input names its cause, and writes nothing", () => {
  const out = new Float32Array(4).fill(7);
  for (const [name, message, call] of [
    ["TypeError", /"octave".*octaves/, () => new Noise(rng, 9, { octave: 5 })],
    ["TypeError", /"kind"/, () => new Cells(rng, 9, { kind: "perlin" })],
    ["TypeError", /^options /, () => new Noise(rng, 9, 5)],
    ["TypeError", /^options /, () => new Noise(rng, 9, new Map([["octaves", 5]]))],
    ["TypeError", /^kind /, () => new Noise(rng, 9, { kind: 1 })],
    ["TypeError", /^gain /, () => new Noise(rng, 9, { gain: "1" })],
    ["TypeError", /^rng /, () => new Noise(7, 9)],
    ["TypeError", /^size /, () => new Noise(rng)],
    ["TypeError", /^y /, () => noise.at(1)],
    ["TypeError", /^z /, () => noise.at(1, 2, undefined)],
    ["TypeError", /^other /, () => noise.equals(cells)],
    ["TypeError", /^out /, () => noise.fillGrid(0, 0, 2, 2, 1)],
    ["TypeError", /^out .*Float32Array/, () => noise.fillGrid(0, 0, 2, 2, 1, new Float64Array(4))],
    ["RangeError", /perlin.*perln/, () => new Noise(rng, 9, { kind: "perln" })],
    ["RangeError", /^octaves /, () => new Noise(rng, 9, { octaves: 2.5 })],
    ["RangeError", /^octaves /, () => new Noise(rng, 9, { octaves: 17 })],
    ["RangeError", /^x /, () => noise.at(NaN, 0)],
    ["RangeError", /^x0 /, () => noise.fillGrid(0.5, 0, 2, 2, 1, out)],
    ["RangeError", /^out must hold 12 /, () => cells.fillGrid(0, 0, 2, 2, 1, out)],
    ["RangeError", /^ys\[3\] /, () => noise.fillPoints([1, 2, 3, 4], [1, 2, 3, NaN], out)],
    ["RangeError", /width × height/, () => noise.grid(0, 0, 1e6, 1e6)],
    ["RangeError", /^dimensions /, () => noise.quantile(0.5, 2 ** 32 + 2)],
  ]) {
    assert.throws(call, { name, message }, `${call}`);
    assert.deepEqual([...out], [7, 7, 7, 7]);
  }
});

test("workers make the same world from a token, and fill one shared array", async () => {
  const shared = new Float32Array(new SharedArrayBuffer(4 * 8 * 8));
  const program = `const { token, top, out } = require("node:worker_threads").workerData;
    Promise.all([import("sameseed"), import("sameseed/world")]).then(([{ Rng }, { Noise }]) =>
      new Noise(Rng.restore(token), 20, { octaves: 3, warp: 2 }).fillGrid(0, top, 8, 4, 1, out));`;
  const workers = [0, 4].map((top) => {
    const workerData = { token: rng.token(), top, out: shared.subarray(8 * top, 8 * top + 32) };
    return once(new Worker(program, { eval: true, workerData }), "exit");
  });
  await Promise.all(workers);
  assert.deepEqual([...shared], [...noise.grid(0, 0, 8, 8)]);
});
