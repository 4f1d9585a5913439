// What the golden file cannot show of `sameseed/math`.

import assert from "node:assert/strict";
import test from "node:test";
import { checksum, fillLog, fillPow, fillSin, pow, sin } from "sameseed/math";
import { read } from "./package.js";

test("it loads nothing but its own module", () => {
  assert.deepEqual(read("../dist/math.js").match(/(?<=from ?["'])[^"']+/g), ["./math-binary.js"]);
});

test("a fill takes any array, may write over it, and writes nothing after an error", () => {
  const values = Float64Array.from({ length: 100_000 }, (_, index) => index + 1);
  const expected = values.map((value) => pow(value, 1.5));
  assert.deepEqual(fillPow(values, [1.5], values), expected);
  values[99_999] = expected[99_999] = 0;
  assert.throws(() => fillLog(values, values), /RangeError: at index 99999/);
  assert.throws(() => fillSin([1, 2], values), /RangeError: xs .*length/);
  assert.deepEqual(values, expected);
  assert.deepEqual([...fillSin(Int8Array.of(1, 2), new Float64Array(2))], [1, 2].map(sin));
  assert.throws(() => fillSin([1], new Float32Array(1)), /TypeError: out must be a Float64Array/);
  assert.throws(() => sin("1"), /TypeError: x must be a number/);
  assert.throws(() => [2, 3].map(pow), /wrap it in a function/);
});

test("a checksum counts numbers by value, in any kind of list", () => {
  const items = Array.from({ length: 10_000 }, (_, index) => index % 101);
  const expected = items.reduce((sum, item) => checksum(sum, item), 5);
  for (const Type of [Array, Uint8Array, Int16Array, Uint32Array, Float32Array, Float64Array]) {
    assert.equal(checksum(5, Type.from(items)), expected, Type.name);
  }
  assert.equal(checksum(5n, BigInt64Array.from(items, BigInt)), expected);
  assert.equal(checksum(5, [true, false, 2n ** 63n]), checksum(5, [1, -0, 2 ** 63]));
  assert.notEqual(checksum(5, 2n ** 64n - 1n), checksum(5, -1));
});

test("a checksum never guesses", () => {
  for (const value of [null, undefined, {}, new Set([1]), [[1]], ["1"], Array(1), new Date(0)]) {
    assert.throws(() => checksum(0, value), /TypeError: value/);
  }
  assert.throws(() => checksum(0, 2n ** 64n), /RangeError: value/);
  assert.throws(() => checksum(0, "\ud800"), /lone surrogate/);
  for (const running of [-1, 0.5, "0"]) assert.throws(() => checksum(running, []), /running/);
  assert.throws(() => checksum(0, 1, 2), /takes at most 2/);
});
