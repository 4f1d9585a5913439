// What the golden file cannot show of `Recipe` in JavaScript.

import assert from "node:assert/strict";
import test from "node:test";
import { Rng } from "sameseed";
import { Recipe, Scatter } from "sameseed/world";

const TEXT = `
  sea = 1
  height = x + 10 * y + 100 * z - sea
  depth = -height
  trees = scatter("trees", radius=1)`;
const rng = new Rng(1);
const world = new Recipe(rng, TEXT);

test("a list of names may change between calls", () => {
  const names = world.names;
  assert.deepEqual(world.grid(names, 3, 2, 2, 1), Float32Array.of(22, 23, -22, -23));
  assert.deepEqual(world.points(names.reverse(), [3], [2]), Float32Array.of(-22, 22));
  names.push("sea");
  assert.deepEqual(world.points(names, [3], [2]), Float32Array.of(-22, 22, 1));
  assert.deepEqual(world.names, ["height", "depth"]);
});

test("a list of names may call the library as it is read", () => {
  const names = Object.defineProperty(["height"], 1, {
    get: () => (world.points("sea", [7], [7]), "depth"),
  });
  assert.deepEqual(world.points(names, [3], [2]), Float32Array.of(22, -22));
});

test("the bands of several names each reach their place", () => {
  const [grid, volume] = [
    [1100, 1000, 1],
    [128, 128, 70],
  ].map(([width, height, depth]) => {
    const each = width * height * depth;
    return Float32Array.from({ length: 3 * each }, (_, i) => {
      const [x, y, z] = [
        i % width,
        Math.floor(i / width) % height,
        Math.floor((i % each) / width / height),
      ];
      return [x + 10 * y + 100 * z + 1, 1, -(x + 10 * y + 100 * z + 1)][Math.floor(i / each)];
    });
  });
  const names = ["height", "sea", "depth"];
  assert.deepEqual(world.grid(names, 2, 0, 1100, 1000), grid);
  assert.deepEqual(world.volume(names, 2, 0, 0, 128, 128, 70), volume);
});

test("a large list of points is whole", () => {
  const rectangle = [0, 0, 900, 900];
  const expected = new Scatter(rng.derive("trees"), 1).within(...rectangle);
  assert.deepEqual(world.within("trees", ...rectangle), expected);
});

test("bytes go into either array of them", () => {
  const expected = [0, 99, 199, 255];
  assert.deepEqual(world.volumeBytes("height", 0, 0, 0, 1, 1, 4), Uint8Array.from(expected));
  const clamped = world.fillVolumeBytes("height", 0, 0, 0, 1, 1, 4, 1, new Uint8ClampedArray(4));
  assert.deepEqual([...clamped], expected);
});

test("values may be an object or a Map, and z may be left out", () => {
  const raised = new Recipe(rng, TEXT, { sea: 5 });
  assert.deepEqual([raised.at("height", 3, 2), raised.at("height", 3, 2, 1)], [18, 118]);
  assert.ok(raised.equals(new Recipe(rng, TEXT, new Map([["sea", 5]]))) && !raised.equals(world));
});

test("errors name the cause", () => {
  for (const [error, call] of [
    [/RangeError: line 2, column 5: /, () => new Recipe(rng, "a = 1\nb = c")],
    [/TypeError: the value of 'sea'/, () => new Recipe(rng, TEXT, { sea: "5" })],
    [/TypeError: values must be/, () => new Recipe(rng, TEXT, new Date())],
    [/TypeError: names must be/, () => world.grid(new Set(["height"]), 0, 0, 1, 1)],
    [/TypeError: names\[1\] must be/, () => world.grid(["height", 5], 0, 0, 1, 1)],
    [/RangeError: .*höhe/, () => world.grid(["höhe", "height"], 0, 0, 1, 1)],
    [/RangeError: .*height/, () => world.within("height", 0, 0, 9, 9)],
    [
      /RangeError: out must hold 2/,
      () => world.fillPoints(world.names, [1], [2], new Float32Array(1)),
    ],
  ]) {
    assert.throws(call, error);
  }
});
