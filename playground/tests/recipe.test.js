// What the recipe view works out about a text, checked against the library.

import assert from "node:assert/strict";
import test from "node:test";
import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";
import { load } from "../src/recipe/answers.js";
import { FUNCTIONS, PARTS } from "../src/recipe/builtins.js";
import { plainNumbersOf, trackOf } from "../src/recipe/numbers.js";
import { PLANES, inSpace, readSlice, upright } from "../src/recipe/planes.js";
import { refusal } from "../src/state.js";

const recipeOf = (text, values) => new Recipe(new Rng(1), text, values);

test("the numbers that get a slider are those that the library lets a caller replace", () => {
  const text = `\ufeffa = 1_000  # b = 2 (
    \tc=− .5e–1
    d = (3)
    e = noise("#(", x, y,
      size = 4
    )
    f = 0x3F8fb5
    g = - -1
    h = random(“it(”, x, y)
    i(v) = 5
    j = +7.
    k = 2 * 3`;
  const numbers = plainNumbersOf(text);
  const replaceable = [..."abcdefghijk", "size"].filter(
    (name) => !refusal(() => recipeOf(text, { [name]: 1 })),
  );
  assert.deepEqual(replaceable, [..."acfj"]);
  assert.deepEqual(
    numbers.map(({ name, value }) => [name, Math.fround(value)]),
    replaceable.map((name) => [name, recipeOf(text).at(name, 0, 0)]),
  );
  assert.deepEqual(
    numbers.map(({ from, to }) => text.slice(from, to)),
    ["1_000", "− .5e–1", "0x3F8fb5", "+7."],
  );
});

test("a slider's track holds its number, and keeps a count whole", () => {
  for (const [spelling, track] of [
    ["0", [-1, 1, 0.01]],
    ["0.3", [-1, 1, 0.01]],
    ["0.002", [-0.005, 0.005, 0.00001]],
    ["3", [0, 10, 1]],
    ["3.0", [0, 10, 0.1]],
    ["-40", [-100, 100, 1]],
    ["1440", [0, 5000, 10]],
  ]) {
    assert.deepEqual(trackOf(plainNumbersOf(`a = ${spelling}`)[0]), track, spelling);
  }
});

test("each scatter is found, with a radius that may be any constant", () => {
  const text = `gap = 3
    radius_0 = 1
    radius = (scatter("radius", keep=max(x, 0), radius=max(gap, 1) * # twice
       2))
    b = scatter("b", radius=2 ** 3 - (1 <= 2), keep=0.5)`;
  assert.deepEqual(load({ seed: "1", text }).outline.scatters, [
    { name: "radius", radius: 6 },
    { name: "b", radius: 7 },
  ]);
  const hidden = "scatter(a) = a\nb = scatter(x)";
  assert.deepEqual(load({ seed: "1", text: hidden }).outline.scatters, []);
});

test("every slice has the values of `at`, on the grid of a volume and off it", () => {
  const recipe = recipeOf("a = x + 100 * y + 10000 * z\nb = 0 - a");
  const [x0, y0, width, height, step] = [-2, 5, 4, 3, 0.5];
  for (const [name, plane] of Object.entries(PLANES)) {
    for (const depth of [3, 3.25]) {
      const expected = ["a", "b"].flatMap((field) =>
        Array.from({ length: width * height }, (_, i) => {
          const [across, down] = [x0 + (i % width), y0 + Math.floor(i / width)];
          const point = inSpace(plane, across * step, upright(plane, down * step), depth);
          return recipe.at(field, ...point);
        }),
      );
      const values = readSlice(recipe, ["a", "b"], plane, depth, [x0, y0, width, height, step]);
      assert.deepEqual([...values], expected, `${name} at ${depth}`);
    }
  }
});

test("the editor offers the library's own functions and parts", () => {
  for (const [name, usage] of Object.entries(FUNCTIONS)) {
    assert.equal(
      refusal(() => recipeOf(`a = ${name}()`)),
      `line 1, column 5: ${name} is called as ${name}(${usage})`,
    );
  }
  for (const part of PARTS) {
    assert.deepEqual(recipeOf(`a = cells("c", x, y, z, size=9).${part}`).names, ["a"]);
  }
});
