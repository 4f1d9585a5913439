// The clock and the inputs of benches/generated/calls.js. xtask/src/bench/calls.rs has the method.

function nanosecondsEach(loop) {
  let best = Infinity;
  for (let count = 1, spent = 0; spent < 5e6;) {
    const start = performance.now();
    loop(count);
    const took = 1e6 * (performance.now() - start);
    spent += took;
    best = Math.min(best, took / count);
    if (took < 2e5) count *= 2;
  }
  return best;
}

export function timeAll(cases) {
  const wanted = Object.entries(cases).filter(([label]) => label.includes(process.argv[2] ?? ""));
  const loops = wanted.map(([label, setUp]) => [label, setUp()]);
  for (let pass = 0; pass < 5; pass++) {
    for (const [label, loop] of loops) console.log(`${label}\t${nanosecondsEach(loop).toFixed(2)}`);
  }
}

export const items = (length) => Array.from({ length }, (_, i) => i);
export const entries = (length) => items(length).map((i) => [`item ${i}`, 1 + (i % 7)]);
export const repeated = (numbers, length) =>
  Float64Array.from(items(length), (i) => numbers[i % numbers.length]);
