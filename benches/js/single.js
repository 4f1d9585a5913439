// One value per call, against seedrandom's alea.

import { Loot, Rng } from "sameseed";
import { require } from "../../bindings/js/tools/index.js";
import { race } from "./race.js";

const DRAWS = 26_000;

// Each contender has a loop of its own, so that the compiler sees one callee in it.
function ourFloats(rng) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += rng.f64();
  return sum;
}

function peerFloats(random) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += random();
  return sum;
}

function ourDice(rng) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += rng.between(1, 6);
  return sum;
}

function peerDice(random) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += 1 + Math.floor(6 * random());
  return sum;
}

function ourCoins(rng) {
  let sum = 0;
  for (let i = 0; i < DRAWS; i++) sum += rng.bernoulli(0.5);
  return sum;
}

function ourShuffles(rng, deck) {
  for (let i = 0; i < DRAWS; i += deck.length) rng.shuffle(deck);
  return deck;
}

function shuffleByHand(deck) {
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    const card = deck[i];
    deck[i] = deck[j];
    deck[j] = card;
  }
}

function peerShuffles(deck) {
  for (let i = 0; i < DRAWS; i += deck.length) shuffleByHand(deck);
  return deck;
}

function ourLoot(rng, loot) {
  let sum = 0;
  for (let i = 0; i < DRAWS / 10; i++) sum += loot.pick(rng).length;
  return sum;
}

function ourWeighted(rng, names, weights) {
  let sum = 0;
  for (let i = 0; i < DRAWS / 10; i++) sum += names[rng.weighted(weights)].length;
  return sum;
}

const [rng, alea] = [new Rng(1), require("seedrandom").alea("1")];
const hasMean = (mean) => (sum) => Math.abs(sum / DRAWS - mean) < 0.05;

race({
  work: "JavaScript f64",
  ours: () => ourFloats(rng),
  peer: "alea",
  theirs: () => peerFloats(alea),
  target: 1,
  count: DRAWS,
  check: hasMean(0.5),
});
race({
  work: "JavaScript between",
  ours: () => ourDice(rng),
  peer: "a die made from alea",
  theirs: () => peerDice(alea),
  target: 0.9,
  count: DRAWS,
  check: hasMean(3.5),
});

race({
  work: "JavaScript bernoulli",
  ours: () => ourCoins(rng),
  peer: "our f64",
  theirs: () => ourFloats(rng),
  target: 0.8,
  count: DRAWS,
  check: hasMean(0.5),
});

const deck = Array.from({ length: 52 }, (_, card) => card);
race({
  work: "JavaScript shuffle of 52, for each item",
  ours: () => ourShuffles(rng, deck),
  peer: "Fisher and Yates on Math.random",
  theirs: () => peerShuffles(deck),
  target: 1,
  count: DRAWS,
  check: (cards) => new Set(cards).size === 52,
});

const weights = Float64Array.from({ length: 50 }, (_, index) => 100 / (index + 1));
const names = Array.from(weights, (_, index) => `item ${10 + index}`);
const loot = new Loot(names.map((name, index) => [name, weights[index]]));
race({
  work: "JavaScript Loot.pick of 50",
  ours: () => ourLoot(rng, loot),
  peer: "our weighted",
  theirs: () => ourWeighted(rng, names, weights),
  target: 1,
  count: DRAWS / 10,
  check: hasMean(0.7),
});
