// The steps of the golden file whose shape differs between languages, and how results are laid flat.

import { Rng } from "sameseed";
import { checksum } from "sameseed/math";

export const range = (n) => Array.from({ length: n }, (_, index) => index);
const bytes = (field) => (typeof field === "string" ? new TextEncoder().encode(field) : field);

const summed = (_, running, value) => checksum(running, value);

export const idioms = {
  new: (_, engine, seed) => new Rng(seed, engine),
  fromText: (_, engine, seed) => new Rng(seed, engine),
  fromBytes: (_, engine, seed) => new Rng(bytes(seed), engine),
  fromOs: (_, engine) => Rng.fromOs(engine),
  fromWords: (_, engine, words) => Rng.fromWords(engine, words),
  derive: (rng, key) => rng.derive(key),
  deriveText: (rng, key) => rng.derive(key),
  seed: (rng) => rng.seed ?? [],
  words: (rng) => rng.words(),
  bytes: (rng, n) => rng.bytes(n),
  pick: (rng, n) => rng.pick(range(n)),
  shuffle: (rng, n) => rng.shuffle(range(n)),
  sample: (rng, n, k) => rng.sample(n, k),
  sampleWeighted: (rng, k, weights) => rng.sample(range(weights.length), k, weights),
  checksum: summed,
  checksumInteger: summed,
  checksumText: summed,
  checksumList: summed,
};

const flat = (result) => (typeof result === "object" ? result : [result]);

export const floats = (result) => new Float64Array(flat(result));

export function integers(result) {
  if (result instanceof BigInt64Array || result instanceof BigUint64Array) return result;
  return Array.from(flat(result), BigInt);
}

export const pairs = (fields) =>
  range(fields.length / 2).map((i) => fields.slice(2 * i, 2 * i + 2));

export const rows = ({ total, dice }) =>
  integers([total, ...dice.flatMap(({ sides, face, counted }) => [sides, face, counted])]);
