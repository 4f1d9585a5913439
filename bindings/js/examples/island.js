// `island.js RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of the map in `examples/island.recipe`.

import { readFileSync } from "node:fs";
import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";

const [path, seed, ...numbers] = process.argv.slice(2);
const [x0, y0, width, height] = numbers.map(Number);
const island = new Recipe(new Rng(seed), readFileSync(path, "utf8"));
const tiles = island.gridBytes("ground", x0, y0, width, height);

/** @type {(name: string, character: (x: number, y: number) => number) => void} */
function mark(name, character) {
  const points = island.within(name, x0, y0, x0 + width, y0 + height);
  for (let i = 0; i < points.length; i += 3) {
    const [x, y] = [Math.floor(points[i]), Math.floor(points[i + 1])];
    tiles[(y - y0) * width + x - x0] = character(x, y);
  }
}
mark("trees", () => "T".charCodeAt(0));
mark("villages", (x, y) => island.at("letter", x, y));

for (let row = 0; row < height; row++) {
  console.log(new TextDecoder().decode(tiles.subarray(row * width, (row + 1) * width)));
}
