// One value per call, against seedrandom's alea. Prints: work, our ns, peer, its ns, target ratio.

import { Rng } from "sameseed";
import { require } from "../../bindings/js/tools/index.js";

const DRAWS = 1_000_000;
const ROUNDS = 60;

// Each contender has a loop of its own, so that the compiler sees one callee in it.
function ours(rng) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += rng.f64();
  return sum;
}

function peer(random) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += random();
  return sum;
}

function nanoseconds(loop, source) {
  const start = performance.now();
  const mean = loop(source) / DRAWS;
  const elapsed = performance.now() - start;
  if (Math.abs(mean - 0.5) > 0.01) throw new Error(`the mean of ${loop.name} is ${mean}`);
  return (elapsed * 1e6) / DRAWS;
}

const [rng, alea] = [new Rng(1), require("seedrandom").alea("1")];
let [ourBest, peerBest] = [Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  ourBest = Math.min(ourBest, nanoseconds(ours, rng));
  peerBest = Math.min(peerBest, nanoseconds(peer, alea));
}
console.log(["JavaScript f64", ourBest.toFixed(2), "alea", peerBest.toFixed(2), 1].join("\t"));
