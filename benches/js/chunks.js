// What benches/rust/chunks.rs does, in JavaScript.

import { openSync, readFileSync, writeFileSync } from "node:fs";
import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";

const CHUNKS = 64 * 32;

const world = new Recipe(new Rng("Moria"), readFileSync(process.argv[2], "utf8"));
const [x0, y0] = process.argv.slice(3, 5).map(Number);
const out = openSync(process.argv[5], "w");
const blocks = new Uint8Array(16 * 16 * 256);
let spent = 0;
for (let chunk = 0; chunk < CHUNKS; chunk++) {
  const [x, y] = [x0 + (chunk % 64) * 64, y0 + Math.floor(chunk / 64) * 64];
  const start = performance.now();
  world.fillVolumeBytes("block", x, y, -64, 16, 16, 256, 1, blocks);
  spent += performance.now() - start;
  writeFileSync(out, blocks);
}
console.log(String((spent * 1e6) / CHUNKS / blocks.length));
