// Replays the golden file. It runs in Node and in a browser.

import { Bag, Rng, Weighted } from "sameseed";
import { ROWS } from "./rows.js";

const bytes = (field) => Uint8Array.from(field.slice(1).match(/../g) ?? [], (x) => parseInt(x, 16));
const text = (field) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes(field));
const float = (field) => new Float64Array(BigUint64Array.of(BigInt(`0x${field}`)).buffer)[0];
const integer = (field) => (Number.isSafeInteger(Number(field)) ? Number(field) : BigInt(field));
const range = (n) => Array.from({ length: Number(n) }, (_, index) => index);
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const spellInteger = (value) => BigInt(value).toString();
const spellFloat = (value) =>
  new BigUint64Array(Float64Array.of(value).buffer)[0].toString(16).padStart(16, "0");
const holdsFloats = (Type) => Type === Float64Array || Type === Float32Array;

// A draw's single form, its bulk form, and the array that the bulk form fills.
function sampler(rng, name, fields) {
  const method = (args, array, width = 1) => ({
    one: () => rng[camel(name)](...args),
    fill: (out) => rng[camel(`fill_${name}`)](...args, out),
    array,
    width,
  });
  const object = (source, one) => ({
    one: () => source[one](rng),
    fill: (out) => source.fill(rng, out),
    array: BigUint64Array,
    width: 1,
  });
  switch (name) {
    case "below":
      return method(fields.map(integer), BigUint64Array);
    case "between":
      return method(fields.map(integer), BigInt64Array);
    case "weighted":
      return method([fields.map(float)], BigUint64Array);
    case "roll":
      return method(fields.map(text), BigInt64Array);
    case "weighted_table":
      return object(new Weighted(fields.map(float)), "sample");
    case "bag":
      return object(new Bag(fields.map(integer)), "deal");
    default: {
      const { floats, array, width } = ROWS[name];
      const args = fields.map((field, index) => (floats[index] ? float : integer)(field));
      return method(args, array, width);
    }
  }
}

const deals = (bag, rng, count) => range(count).map(() => bag.deal(rng));

const CALLS = {
  bytes: (rng, n) => Array.from(rng.bytes(integer(n)), spellInteger),
  pick: (rng, n) => [spellInteger(rng.pick(range(n)))],
  shuffle: (rng, n) => rng.shuffle(range(n)).map(spellInteger),
  sample: (rng, n, k) => rng.sample(integer(n), integer(k)).map(spellInteger),
  sample_weighted: (rng, k, ...weights) =>
    rng.sample(range(weights.length), integer(k), weights.map(float)).map(spellInteger),
  poisson_process: (rng, ...law) => Array.from(rng.poissonProcess(...law.map(float)), spellFloat),
  at: (rng, ...place) => [spellFloat(rng.at(...place.map(integer)))],
  grid: (rng, ...area) => Array.from(rng.grid(...area.map(integer)), spellFloat),
  bag_token: (rng, count, ...counts) => {
    const bag = new Bag(counts.map(integer));
    deals(bag, rng, count);
    return [bag.token()];
  },
  bag_restore: (rng, token, count) => deals(Bag.restore(token), rng, count).map(spellInteger),
};

// Returns how many steps it ran, or throws at the first that fails.
export function replay(script, crc32) {
  let rng;
  const moves = {
    new: (engine, seed) => (rng = new Rng(integer(seed), engine)),
    text: (engine, seed) => (rng = new Rng(text(seed), engine)),
    bytes: (engine, seed) => (rng = new Rng(bytes(seed), engine)),
    words: (engine, ...words) => (rng = Rng.fromWords(engine, words.map(integer))),
    restore: (token) => (rng = Rng.restore(token)),
    derive: (key) => (rng = rng.derive(integer(key))),
    derive_text: (key) => (rng = rng.derive(text(key))),
    discard: (n) => rng.discard(integer(n)),
    jump: () => rng.jump(),
    long_jump: () => rng.longJump(),
  };
  const checks = {
    token: () => [rng.token()],
    position: () => [rng.position],
    fingerprint: () => [rng.fingerprint()],
    seed: () => [rng.seed ?? "none"],
    draw: ([name, ...fields], values) => {
      const { one, array, width } = sampler(rng, name, fields);
      const spell = holdsFloats(array) ? spellFloat : spellInteger;
      return range(values / width).flatMap(() => [one()].flat().map(spell));
    },
    digest: ([count, name, ...fields]) => {
      const { fill, array, width } = sampler(rng, name, fields);
      let values = fill(new array(count * width));
      if (array === Float32Array) values = new Float64Array(values);
      if (array === Uint8Array || array === Uint32Array) {
        const halves = new Uint32Array(2 * values.length);
        values.forEach((value, index) => (halves[2 * index] = value));
        values = halves;
      }
      return [crc32(new Uint8Array(values.buffer)) >>> 0];
    },
    call: ([name, ...fields]) => CALLS[name](rng, ...fields),
  };

  let steps = 0;
  for (const [index, line] of script.split("\n").entries()) {
    if (line === "" || line.startsWith("#")) continue;
    try {
      const [step, ...fields] = line.split(" ");
      const equals = fields.indexOf("=");
      if (equals < 0) {
        moves[step](...fields);
      } else {
        const expected = fields.slice(equals + 1);
        const actual = checks[step](fields.slice(0, equals), expected.length).join(" ");
        if (actual !== expected.join(" ")) throw new Error(`got ${actual}`);
      }
    } catch (cause) {
      throw new Error(`line ${index + 1}, "${line.slice(0, 200)}": ${cause.message}`, { cause });
    }
    steps++;
  }
  return steps;
}
