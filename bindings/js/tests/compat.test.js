// What the golden file cannot show of `sameseed/compat`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { C, DotNet, Java, NumPy, Python } from "sameseed/compat";

test("Python takes integers of any size, text and bytes", () => {
  assert.ok(new Python(-42n).equals(new Python(42)));
  assert.ok(new Python(-(10n ** 30n)).equals(Python.fromDigits(`1${"0".repeat(30)}`)));
  assert.ok(new Python("é").equals(new Python(Uint8Array.of(0xc3, 0xa9))));
  assert.throws(() => new Python(0.5), /seed must be a safe integer/);
});

test("a result is a number if its bounds are", () => {
  assert.equal(BigInt(new Python(1).randint(1, 6)), new Python(1).randint(1n, 6n));
  assert.equal(typeof new Python(1).randint(1, 6), "number");
  assert.equal(typeof new Python(1).randrange(0, 2n ** 62n), "bigint");
  assert.equal(typeof new Java(1).nextLong(6), "number");
  assert.equal(typeof new DotNet(1).nextInt64(), "bigint");
  const dice = new NumPy(1).fillRandint(1, 256, new Uint32Array(3));
  assert.equal(dice[0], new NumPy(1).randint(1, 256));
});

test("an array whose type has another sequence in NumPy is refused, and draws nothing", () => {
  const numpy = new NumPy(1);
  for (const Type of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array]) {
    assert.throws(() => numpy.fillRandint(6, new Type(3)), /different numbers/);
    assert.throws(() => numpy.fillRandint(1, 7, new Type(3)), /different numbers/);
  }
  assert.ok(numpy.equals(new NumPy(1)));
});

test("what does not fit 32 bits is refused, and not wrapped", () => {
  assert.throws(() => new DotNet(2 ** 31), RangeError);
  assert.throws(() => new Java(1).nextInt(2 ** 32 + 6), RangeError);
  assert.throws(() => new C(1), /library must be a string/);
});

test("items are the caller's own, and frozen ones draw nothing", () => {
  const java = new Java(1);
  assert.throws(() => java.shuffle(Object.freeze([1, 2])), TypeError);
  assert.ok(java.equals(new Java(1)));
  assert.deepEqual([...java.clone().shuffle(Int8Array.of(1, 2, 3, 4))], java.shuffle([1, 2, 3, 4]));
  assert.deepEqual(new Python(1).choices(["a", "b"], [0, 1], 2), ["b", "b"]);
});

test("a form that only the runtime has is refused, and draws nothing", () => {
  const [java, numpy] = [new Java(1), new NumPy(1)];
  assert.throws(() => java.nextDouble(5, 10), /nextDouble takes at most 0 arguments, not 2/);
  assert.throws(() => numpy.randint(1, 7, 5), /randint takes at most 2 arguments, not 3/);
  assert.ok(java.equals(new Java(1)) && numpy.equals(new NumPy(1)));
});
