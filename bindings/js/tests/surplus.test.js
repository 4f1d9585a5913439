// Arguments that a call does not take, which JavaScript itself would ignore.

import assert from "node:assert/strict";
import test from "node:test";
import { Dice, Rng, engines, stats } from "sameseed";
import * as math from "sameseed/math";
import { Noise } from "sameseed/world";
import { CLASSES, samples } from "./package.js";

const TOO_MANY = Array(12).fill(1);
const isSurplus = (error) => error instanceof TypeError && /takes at most/.test(error.message);

function* methodsOf(object) {
  for (
    let level = object;
    level && level !== Object.prototype;
    level = Object.getPrototypeOf(level)
  ) {
    if (level === Function.prototype) return;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      const takesAny = ["constructor", "derive", "toJSON"].includes(name);
      if (typeof value === "function" && !takesAny) yield name;
    }
  }
}

test("every function refuses them", () => {
  const objects = new Map(samples().map((object) => [object.constructor, object]));
  assert.equal(objects.size, CLASSES.length);
  let count = 0;
  for (const owner of [...objects.values(), ...CLASSES, stats, math, { engines }]) {
    for (const name of methodsOf(owner)) {
      assert.throws(() => owner[name](...TOO_MANY), isSurplus, name);
      count++;
    }
  }
  for (const Class of CLASSES) assert.throws(() => new Class(...TOO_MANY), isSurplus, Class.name);
  assert.ok(count > 250, `${count}`);
});

test("the error points to the right call, and nothing is drawn", () => {
  const [rng, out] = [new Rng(1), new Float32Array(4)];
  assert.throws(() => rng.pick(["common", "rare"], [999, 1]), /use `weighted`/);
  assert.throws(() => rng.f64(5, 10), /`uniform`/);
  assert.throws(() => new Noise(rng, 9).grid(0, 0, 2, 2, 1, out), /fill methods/);
  assert.throws(() => [170, 180].map(rng.normal, rng), /wrap it in a function/);
  assert.throws(() => [1, 2].map(stats.exponentialCdf), /wrap it in a function/);
  assert.throws(() => Array.from([6, 6], rng.below, rng), /wrap it in a function/);
  assert.ok(rng.equals(new Rng(1)));
});

test("a call of at most one argument may be a callback", () => {
  const [rng, twin, dice] = [new Rng(1), new Rng(1), new Dice("2d6")];
  const asArrow = (items, name) => items.map((item) => twin[name](item));
  assert.deepEqual([6, 20].map(rng.below, rng), asArrow([6, 20], "below"));
  assert.deepEqual(["d6", "d8"].map(rng.roll, rng), asArrow(["d6", "d8"], "roll"));
  assert.deepEqual([...new Float64Array(2).map(rng.f64, rng)], [twin.f64(), twin.f64()]);
  assert.deepEqual(Array.from({ length: 2 }, rng.u32, rng), [twin.u32(), twin.u32()]);
  assert.deepEqual([1, 2].map(rng.asMathRandom()), [twin.f64(), twin.f64()]);
  assert.deepEqual([2, 7].map(dice.pmf, dice), [dice.pmf(2), dice.pmf(7)]);
  assert.ok([rng.token()].map(Rng.restore)[0].equals(twin));
  assert.equal(rng.below(6, undefined), twin.below(6));
});
