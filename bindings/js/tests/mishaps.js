// Calls that run out of stack or of memory. Each throws if anything is the worse for it.

import { Bag, Rng, Weighted, stats } from "sameseed";
import { Noise, Scatter } from "sameseed/world";

function expect(condition, message) {
  if (!condition) throw new Error(message);
}

const makeWorld = () => ({
  rng: new Rng(1),
  wide: new Rng(2, "sfc32-wide"),
  bag: new Bag([1, 1]),
  table: new Weighted([1, 2, 3]),
});

// Each changes the world by at most one call into the core.
const STEPS = [
  ({ rng }) => rng.roll("4d6kh3+2"),
  ({ wide }) => wide.normal(),
  ({ wide }) => wide.discard(33),
  ({ rng, bag }) => bag.deal(rng),
  ({ rng, table }) => table.sample(rng),
  ({ rng }) => rng.derive("e\u0301").token(),
  ({ bag }) => Bag.restore(bag.token()).token(),
  () => new Weighted(new Float64Array(5000).fill(1)).sample(new Rng(1)),
  () => stats.poissonCdf(3, 2),
  ({ rng }) => new Noise(rng, 9, { warp: 1 }).volume(0, 0, 0, 2, 2, 2).join(),
  ({ rng }) => new Scatter(rng, 1).within(0, 0, 3, 3).join(),
];

/** Tries each step at every depth back from the end of the stack. Returns how many tries failed. */
export function overflowTheStack(rounds) {
  const [world, twin] = [makeWorld(), makeWorld()];
  let overflows = 0;
  function dive(step, ...padding) {
    try {
      return dive(step, ...padding);
    } catch (error) {
      // Firefox has a class of its own for it.
      if (!["RangeError", "InternalError"].includes(error.name)) throw error;
      overflows++;
      return step(world);
    }
  }
  for (let round = 0; round < rounds; round++) {
    for (const step of STEPS) {
      const expected = step(twin);
      expect(dive(step, ...Array(40 + (round % 16))) === expected, `${step} went astray`);
    }
  }
  for (const name of ["rng", "wide", "bag"]) {
    expect(world[name].token() === twin[name].token(), `the ${name} went astray`);
  }
  return overflows;
}

/** For a module whose memory cannot pass 16 MB. Returns the messages of the calls that failed. */
export function exhaustTheMemory() {
  const [world, twin] = [makeWorld(), makeWorld()];
  const ones = (length) => new Float64Array(length).fill(1);
  const twisters = Array.from({ length: 4000 }, (_, seed) => new Rng(seed, "mt19937"));
  const fillUp = (use) => () => twisters.forEach((twister) => (twister.u32(), use(twister)));
  return [
    () => world.rng.weighted(ones(3e6)),
    () => new Weighted(ones(1e6)),
    () => new Bag(new Uint8Array(8e5).fill(1)),
    () => world.rng.sample(1e12, 1e6),
    () => world.rng.poissonProcess(3e6, 1),
    fillUp(() => {}),
    fillUp((twister) => twister.token()),
  ].map((call) => {
    try {
      call();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      for (const step of STEPS) expect(step(world) === step(twin), `${step} after ${call}`);
      return error.message;
    }
    throw new Error(`${call} had enough memory`);
  });
}
