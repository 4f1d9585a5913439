const ROUNDS = 400;

/**
 * Times two loops that each make `count` values, in turns, and has `check` look at what they return.
 * Prints: work, our ns, peer, its ns, target ratio.
 */
export function race({ work, ours, peer, theirs, target = "", count, check }) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    [ours, theirs].forEach((loop, side) => {
      const start = performance.now();
      const result = loop();
      best[side] = Math.min(best[side], ((performance.now() - start) * 1e6) / count);
      if (!check(result)) throw new Error(`${side ? peer : work} made the wrong numbers`);
    });
  }
  console.log([work, best[0].toFixed(3), peer, best[1].toFixed(3), target].join("\t"));
}
