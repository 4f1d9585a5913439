import assert from "node:assert/strict";
import test from "node:test";
import { Bag, Rng, Weighted, stats } from "sameseed";

const rng = new Rng(1);
const token = rng.token();
const out = new Float64Array(6).fill(7);

function refused(Type, cases) {
  for (const [call, message] of cases) {
    assert.throws(call, (error) => error instanceof Type && message.test(error.message), `${call}`);
    assert.equal(rng.token(), token, `${call} drew`);
    assert.ok(
      out.every((value) => value === 7),
      `${call} wrote`,
    );
  }
}

test("a wrong type is a TypeError that names the argument", () => {
  refused(TypeError, [
    [() => new Rng(undefined), /seed/],
    [() => new Rng(undefined, "minstd"), /seed/],
    [() => new Rng(null), /seed/],
    [() => new Rng([1]), /seed/],
    [() => new Rng(1, null), /engine/],
    [() => Rng.restore(5), /saved/],
    [() => rng.derive(), /key/],
    [() => rng.derive(true), /key/],
    [() => rng.between(1), /hi/],
    [() => rng.below("six"), /^n /],
    [() => rng.normal("0", 1), /mean/],
    [() => rng.uniform(0, 1n), /hi/],
    [() => rng.fillNormal(0, 1, [0]), /out/],
    [() => rng.fillU32(out), /out must be a Uint32Array/],
    [() => rng.fillBelow(6, new Float32Array(1)), /out/],
    [() => rng.pick(new Set([1])), /items/],
    [() => rng.shuffle("abc"), /items/],
    [() => rng.shuffle(Object.freeze([1, 2])), /frozen/],
    [() => rng.weighted([1, "2"]), /weights\[1\]/],
    [() => rng.roll(6), /dice/],
    [() => rng.equals(token), /Rng/],
    [() => new Bag([1]).deal(), /rng/],
    [() => new Bag([1]).equals(rng), /other/],
    [() => new Weighted([1]).sample({}), /rng/],
  ]);
});

test("a bad value is a RangeError that names the cause", () => {
  refused(RangeError, [
    [() => new Rng(Number("-3494269252759342425")), /seed.*BigInt/],
    [() => new Rng(0.5), /seed/],
    [() => new Rng(NaN), /seed/],
    [() => new Rng(2n ** 64n), /seed/],
    [() => new Rng(-(2n ** 63n) - 1n), /seed/],
    [() => new Rng(" "), /seed is empty/],
    [() => new Rng("a\ud800"), /seed .* lone surrogate/],
    [() => new Rng(token), /restore/],
    [() => new Rng(1, "sfc33"), /sfc33.*minstd/],
    [() => new Rng(1, "sfc32\0x"), /engine/],
    [() => Rng.fromWords("sfc32", [1, 2, 3, -(2n ** 63n) - 1n]), /words\[3\]/],
    [() => Rng.fromWords("sfc32", [1, 2, 3, -(2 ** 31) - 1]), /word/],
    [() => new Bag([1, -1]), /counts\[1\]/],
    [() => Rng.restore(token.slice(0, -1)), /cut short/],
    [() => Bag.restore(token), /not a bag/],
    [() => rng.derive(1.5), /key/],
    [() => rng.discard(-1), /^n /],
    [() => rng.jump(), /no jump/],
    [() => rng.below(0), /^n must be at least 1/],
    [() => rng.below(-1), /^n must be at least 1/],
    [() => rng.below(-(2n ** 63n)), /^n must be at least 1/],
    [() => rng.below(2 ** 53), /BigInt/],
    [() => rng.between(5, 4), /^hi /],
    [() => rng.between(1, 6.5), /^hi /],
    [() => rng.between(-1, 2n ** 63n), /lo and hi/],
    [() => rng.binomial(-1, 0.5), /^n /],
    [() => rng.normal(0, -1), /^sd .*-1/],
    [() => rng.fillNormal(NaN, 1, out), /^mean /],
    [() => rng.fillNormal(0, -1, new Float64Array(0)), /^sd /],
    [() => rng.fillInDisc(out.subarray(1)), /multiple of 2/],
    [() => rng.fillBetween(0, 256, new Uint8Array(1)), /out must hold 0 to 256/],
    [() => rng.fillBelow(2n ** 60n, out), /out must hold/],
    [() => rng.fillGrid(0, 0, 2, 2, 0, out), /out must hold/],
    [() => rng.fillGrid(0, 2n ** 63n - 2n, 2, 3, 0, out), /y0/],
    [() => rng.at(2n ** 63n, 0), /^x /],
    [() => rng.pick([]), /empty/],
    [() => rng.sample([1, 2], 3), /^k /],
    [() => rng.sample([1, 2], 1, [1]), /weights/],
    [() => rng.roll("2d6+x"), /dice/],
    [() => new Weighted([0, 0]), /weights/],
    [() => new Bag([]), /counts/],
    [() => stats.mean([]), /xs/],
  ]);
});

test("sizes past the limits are refused at once", () => {
  refused(RangeError, [
    [() => rng.bytes(2 ** 40), /^n must be at most/],
    [() => rng.sample(1e12, 2 ** 24 + 1), /^k must be at most/],
    [() => rng.shuffle(new Uint8Array(2 ** 24 + 1)), /items.length/],
    [() => rng.grid(0, 0, 1e6, 1e6), /width.* × height/],
    [() => rng.poissonProcess(1e9, 1), /rate/],
    [() => new Weighted(new Array(2 ** 32 - 1)), /weights.length/],
    [() => new Bag(new Uint8Array(2 ** 22 + 1)), /counts.length/],
  ]);
});

test("no mix of odd arguments reaches a trap", () => {
  const odd = [
    undefined,
    null,
    NaN,
    -1,
    0,
    0.5,
    3,
    1e308,
    -Infinity,
    2 ** 53,
    2n ** 64n - 1n,
    "",
    "d6",
  ];
  odd.push([], [1, 2], {}, new Uint8Array(0), new Float64Array(6), new BigInt64Array(2));
  const [chooser, subject] = [new Rng(2), new Rng(3)];
  const methods = [Rng, Object.getPrototypeOf(Rng)]
    .flatMap(({ prototype }) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    .filter(([name, { value }]) => value && name !== "constructor")
    .map(([, { value }]) => value);
  for (const method of [...methods, ...Object.values(stats)]) {
    for (let round = 0; round < 300; round++) {
      const args = Array.from({ length: chooser.below(7) }, () => chooser.pick(odd));
      try {
        method.apply(subject, args);
      } catch (error) {
        assert.ok(error instanceof TypeError || error instanceof RangeError, error);
      }
    }
  }
});

test("a caller's code that runs in the middle of a call does no harm", () => {
  const weights = new Proxy([0, 1], {
    get: (target, key) => (new Rng("other").weighted([5, 0, 0]), target[key]),
  });
  assert.equal(new Rng(4).weighted(weights), 1);
});

test("an array that cannot be rewritten is refused before the shuffle", () => {
  const readOnly = (items) => Object.defineProperty(items, 3, { writable: false });
  const holed = () => Object.assign(Array(6), { 0: "a", 1: "b", 3: "d", 4: "e", 5: "f" });
  for (const items of [readOnly([..."abcdef"]), readOnly(holed()), Object.seal(holed())]) {
    const before = items.slice();
    refused(TypeError, [[() => rng.shuffle(items), /property '?[23]/]]);
    assert.deepEqual(items, before);
  }
  const shuffled = (items) => new Rng(1).shuffle(items);
  assert.deepEqual(shuffled(Object.seal([..."abcdef"])), shuffled([..."abcdef"]));
  assert.deepEqual(shuffled(holed()), shuffled([...holed()]));
});
