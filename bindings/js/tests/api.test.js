import assert from "node:assert/strict";
import test from "node:test";
import { runInNewContext } from "node:vm";
import { Bag, Rng, Weighted, engines, stats } from "sameseed";

const times = (count, draw) => Array.from({ length: count }, draw);
const range = (count) => times(count, (_, index) => index);

test("the published streams", () => {
  const rng = new Rng(12345);
  assert.deepEqual([rng.raw(), rng.u32(), rng.raw()], [235160590, 2967261163, 116171463]);
  assert.equal(new Rng(23455264, "minstd").raw(), 485166575);
  assert.deepEqual([rng.seed, rng.engine, rng.position], [12345, "sfc32", 3]);
});

test("every engine is described, saved and restored", () => {
  assert.equal(engines()[0].name, "sfc32");
  assert.deepEqual([...new Set(engines().map((info) => info.recommended))].sort(), [false, true]);
  for (const { example, range, period } of engines()) {
    assert.ok(range && period);
    const rng = Rng.fromOs(example);
    rng.normal();
    assert.equal(rng.engine, example);
    const copies = [rng.token(), rng.serialize(), JSON.parse(JSON.stringify(rng))].map(Rng.restore);
    for (const copy of [...copies, rng.clone()]) assert.ok(copy.equals(rng));
    const next = [...copies, Rng.fromWords(example, rng.words())].map((copy) => copy.u64());
    assert.deepEqual(next, Array(4).fill(rng.u64()));
    assert.ok(!rng.equals(Rng.restore(Rng.fromWords(example, rng.words()).derive(1).token())));
  }
});

test("raw is a BigInt only on engines wider than 53 bits", () => {
  for (const { example } of engines()) {
    const rng = new Rng(1, example);
    const type = rng.rawMax < 2 ** 53 ? "number" : "bigint";
    const raw = rng.raw();
    assert.deepEqual(
      [raw, rng.rawMin, rng.rawMax].map((x) => typeof x),
      [type, type, type],
    );
    assert.ok(rng.rawMin <= raw && raw <= rng.rawMax);
  }
  assert.equal(new Rng(1, "lcg(5, 1, 2^53)").rawMax, 2 ** 53 - 1);
  assert.equal(new Rng(1, "lcg(5, 1, 9007199254740993)").rawMax, 2n ** 53n);
  assert.equal(new Rng(1, "sfc64").rawMax, 2n ** 64n - 1n);
});

test("seed and position are never rounded", () => {
  const seed = -3494269252759342425n;
  assert.equal(new Rng(seed).seed, 2n ** 64n + seed);
  assert.ok(new Rng(String(seed)).equals(new Rng(seed)));
  assert.equal(new Rng(2 ** 53 - 1).seed, 2 ** 53 - 1);
  assert.equal(new Rng(2n ** 53n).seed, 2n ** 53n);
  assert.equal(new Rng(1).derive(1).seed, null);
  const rng = new Rng(1, "pcg32");
  rng.discard(2n ** 63n + 1n);
  assert.equal(rng.position, 2n ** 63n + 1n);
});

test("with no seed the system picks one, which repeats the run", () => {
  const rng = new Rng();
  assert.ok(rng.equals(new Rng(rng.seed)));
  assert.ok(!rng.equals(new Rng()));
});

test("seeds and keys that mean the same are the same, and others differ", () => {
  const same = (a, b) => a.equals(b);
  assert.ok(same(new Rng(" 42\n"), new Rng(42n)));
  assert.ok(same(new Rng("\ufeffcafe\u0301"), new Rng("caf\u00e9")));
  // This character grows when it is normalised.
  assert.ok(same(new Rng("\u{1D160}"), new Rng("\u{1D158}\u{1D165}\u{1D16E}")));
  assert.ok(!same(new Rng(42), new Rng(-42)));
  assert.ok(!same(new Rng("a\0b"), new Rng("a")));
  assert.ok(!same(new Rng("e\u0301", "alea"), new Rng("\u00e9", "alea")));
  const rng = new Rng(1);
  assert.ok(same(rng.derive("a", -1), rng.derive("a").derive(2n ** 64n - 1n)));
  assert.ok(!same(rng.derive(1), rng.derive("1")));
  assert.ok(!same(rng.derive("\ufeff\u00e9"), rng.derive("\u00e9")));
});

test("a negative word is its two's complement", () => {
  for (const [engine, signed, unsigned] of [
    ["pcg32", [-3494269252759342425n, -1], [2n ** 64n - 3494269252759342425n, 2n ** 64n - 1n]],
    ["sfc64", BigInt64Array.of(-(2n ** 63n), 1n, 2n, 3n), [2n ** 63n, 1, 2, 3]],
    ["sfc32", Int32Array.of(1, 2, -(2 ** 31), -4), [1, 2, 2 ** 31, 2 ** 32 - 4]],
  ]) {
    assert.ok(Rng.fromWords(engine, signed).equals(Rng.fromWords(engine, unsigned)));
  }
});

test("a term of dice may have a sign of its own", () => {
  for (const modifier of [-1, 2]) {
    assert.equal(new Rng(1).roll(`1d6 + ${modifier}`), new Rng(1).roll("1d6") + modifier);
  }
});

test("integers from ready words are the core's, rejections included", () => {
  const [a, b] = times(2, () => new Rng(11));
  for (const n of [1, 6, 2 ** 21 - 1023, 2 ** 21, 2 ** 21 + 1, 2 ** 31 + 1]) {
    for (const lo of [-Number.MAX_SAFE_INTEGER, -3, Number.MAX_SAFE_INTEGER - n]) {
      const expected = b.fillBetween(lo, lo + n - 1, new Float64Array(20_000));
      assert.deepEqual(
        expected.map((_, i) => (i % 2 ? lo + a.below(n) : a.between(lo, lo + n - 1))),
        expected,
      );
    }
  }
});

test("the type of a bound sets the type of the result, and never the stream", () => {
  const [a, b, c] = times(3, () => new Rng(7));
  const safe = Number.MAX_SAFE_INTEGER;
  for (const [lo, hi] of [
    [1, 6],
    [-5, -1],
    [-safe, safe],
    [0, 2 ** 32],
  ]) {
    const value = BigInt(a.between(lo, hi));
    assert.equal(b.between(BigInt(lo), hi), value);
    assert.equal(c.between(`${lo}`, `${hi}`), value);
  }
  assert.equal(BigInt(a.below(safe)), b.below(BigInt(safe)));
  assert.equal(a.between(0n, 2n ** 64n - 1n), b.u64());
  assert.equal(a.between(2n ** 64n - 1n, 2n ** 64n - 1n), 2n ** 64n - 1n);
});

test("bulk equals single, in every kind of array and across chunks", () => {
  const table = new Weighted([1, 0, 3]);
  const many = range(5000);
  const draws = [
    [Uint32Array, (r) => r.u32(), (r, out) => r.fillU32(out)],
    [Float32Array, (r) => r.f32(), (r, out) => r.fillF32(out)],
    [Float64Array, (r) => r.f64(), (r, out) => r.fillF64(out)],
    [Float64Array, (r) => r.normal(), (r, out) => r.fillNormal(0, 1, out)],
    [Float64Array, (r) => r.poisson(1e15), (r, out) => r.fillPoisson(1e15, out)],
    [Float64Array, (r) => r.roll("d6-9"), (r, out) => r.fillRoll("d6-9", out)],
    [Int8Array, (r) => r.between(-128, 127), (r, out) => r.fillBetween(-128, 127, out)],
    [Uint32Array, (r) => r.below(2 ** 32), (r, out) => r.fillBelow(2 ** 32, out)],
    [BigUint64Array, (r) => r.between(1n, 2n ** 63n), (r, o) => r.fillBetween(1, 2n ** 63n, o)],
    [BigUint64Array, (r) => BigInt(r.raw()), (r, out) => r.fillRaw(out)],
    [Uint8Array, (r) => table.sample(r), (r, out) => table.fill(r, out)],
  ];
  for (const engine of ["sfc32", "sfc64", "minstd"]) {
    for (const [Type, one, fill] of draws) {
      const [a, b] = times(2, () => new Rng(3, engine));
      for (const count of [0, 1, 63, 4096, 8193]) {
        a.u32();
        b.u32();
        const whole = new Type(count + 2);
        const out = whole.subarray(1, -1);
        assert.equal(fill(a, out), out);
        assert.deepEqual(
          [...out],
          times(count, () => one(b)),
        );
        assert.ok(!whole[0] && !whole.at(-1) && a.equals(b));
      }
    }
  }
  const [a, b] = times(2, () => new Rng(4));
  assert.deepEqual(
    [...a.fillOnSphere(new Float64Array(9000))],
    times(3000, () => b.onSphere()).flat(),
  );
  assert.deepEqual(
    [...a.fillWeighted(many, new Uint16Array(20))],
    times(20, () => b.weighted(many)),
  );
  const words = new Uint8Array(b.fillU32(new Uint32Array(20001)).buffer);
  assert.deepEqual(a.bytes(80001), words.slice(0, 80001));
  assert.ok(a.equals(b));
});

test("a grid is at, cell by cell, across chunks", () => {
  const rng = new Rng(5);
  for (const [width, height] of [
    [0, 3],
    [3, 0],
    [70, 70],
    [4100, 2],
  ]) {
    const cell = (_, i) => rng.at((i % width) - 9, Math.floor(i / width) - 2, 4);
    assert.deepEqual([...rng.grid(-9, -2, width, height, 4)], times(width * height, cell));
  }
  assert.equal(rng.at(1, 2), rng.at(1n, 2n, 0));
  assert.equal(rng.position, 0);
});

test("order depends on the length alone", () => {
  const order = new Rng(6).shuffle(range(200));
  assert.notDeepEqual(order, range(200));
  for (const items of [
    Buffer.from(range(200)),
    Int16Array.from(range(200)),
    range(200).map(String),
  ]) {
    assert.deepEqual(Array.from(new Rng(6).shuffle(items), Number), order);
    assert.deepEqual(new Rng(6).shuffle(items.slice(0, 0)), items.slice(0, 0));
  }
  assert.deepEqual(new Rng(6).sample(range(200).map(String), 5), order.slice(0, 5).map(String));
  assert.deepEqual(new Rng(6).sample(200n, 5), order.slice(0, 5).map(BigInt));
  assert.equal(new Set(new Rng(6).sample(1e12, 5)).size, 5);
  assert.deepEqual(new Rng(6).sample(["a", "b", "c"], 2, [1, 0, 1]).sort(), ["a", "c"]);
});

test("a long list of arrivals is whole and sorted", () => {
  const arrivals = new Rng(8).poissonProcess(1000, 20);
  assert.equal(arrivals.length, new Rng(8).poisson(20000));
  assert.deepEqual(arrivals, arrivals.toSorted());
});

test("a bag is saved in mid-round", () => {
  const [rng, bag] = [new Rng(9), new Bag([2, 0, 3n])];
  const first = [bag.deal(rng), bag.deal(rng)];
  assert.equal(bag.remaining, 3);
  const saved = [bag.serialize(), JSON.parse(JSON.stringify(bag))];
  const copies = [bag.clone(), ...saved.map(Bag.restore)];
  assert.ok(copies.every((copy) => copy.equals(bag)));
  const rests = copies.map((copy) => [...copy.fill(rng.clone(), new Int32Array(3))]);
  assert.ok(!copies[0].equals(bag));
  const rest = times(3, () => bag.deal(rng));
  assert.deepEqual(rests, [rest, rest, rest]);
  assert.deepEqual([...first, ...rest].sort(), [0, 0, 2, 2, 2]);
});

test("asMathRandom needs no receiver, and moves its generator", () => {
  const [rng, twin] = times(2, () => new Rng(10));
  assert.deepEqual(
    times(100, rng.asMathRandom()),
    times(100, () => twin.f64()),
  );
  assert.ok(rng.equals(twin));
});

test("stats", () => {
  const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-12, `${a} is not ${b}`);
  near(stats.binomialPmf(1, 5, 0.1), 5 * 0.1 * 0.9 ** 4);
  near(stats.poissonCdf(0, 2), Math.exp(-2));
  near(stats.normalPdf(0), 1 / Math.sqrt(2 * Math.PI));
  near(stats.binomialCdf(-1, 5, 0.1), 0);
  near(stats.mean(Float32Array.of(1, 2, 6)), 3);
  near(stats.variance([1, 2, 6]), 7);
});

test("arrays from another realm are arrays", () => {
  const out = new Rng(12345).fillU32(runInNewContext("new Uint32Array(1)"));
  assert.equal(out[0], 235160590);
  assert.ok(new Rng(runInNewContext("Uint8Array.of(7)")).equals(new Rng(Uint8Array.of(7))));
});

test("a canvas's clamped bytes fill as plain bytes do", () => {
  for (const fill of [
    (out) => new Rng(1).fillBytes(out),
    (out) => new Rng(1).fillBetween(0, 255, out),
    (out) => new Rng(1).fillBernoulli(0.5, out),
  ]) {
    assert.deepEqual([...fill(new Uint8ClampedArray(99))], [...fill(new Uint8Array(99))]);
  }
  assert.throws(() => new Rng(1).fillBelow(257, new Uint8ClampedArray(1)), /must hold 0 to 256/);
});

test("null weights are no weights", () => {
  assert.deepEqual(new Rng(1).sample(range(9), 4, null), new Rng(1).sample(range(9), 4));
});

test("integers for each pair of bounds are numbers if the bounds are", () => {
  const dice = new Rng(1).betweenEach([1], Uint8Array.of(4, 6, 20));
  assert.ok(dice instanceof Float64Array);
  assert.deepEqual(new Rng(1).betweenEach([1n], [4, 6, 20]), BigInt64Array.from(dice, BigInt));
});
