// `dungeon [--extra-loot] SEED…` prints a dungeon for each seed.
//
// Each part of the world has a sub-stream of its own, so an extra loot draw changes only the loot.

import { Loot, Rng } from "sameseed";

// Each room has one of eight plots to itself.
const [PLOT_WIDTH, PLOT_HEIGHT] = [12, 8];
const [WIDTH, HEIGHT] = [4 * PLOT_WIDTH, 2 * PLOT_HEIGHT];
const LOOT = new Loot({ coins: 50, potion: 25, scroll: 15, sword: 9, crown: 1 });
const MONSTERS = ["rat", "goblin", "skeleton", "troll"];

/** @typedef {{ x: number, y: number, width: number, height: number }} Room */

/** @param {Room} room */
const center = ({ x, y, width, height }) => [x + (width >> 1), y + (height >> 1)];

/** @param {Rng} rng */
function placeRooms(rng) {
  const plots = rng.derive("plots").sample(8, rng.between(4, 7));
  return plots.sort().map((plot) => {
    const width = rng.between(4, 10);
    const height = rng.between(3, 5);
    const x = (plot >> 1) * PLOT_WIDTH + rng.between(1, PLOT_WIDTH - width - 1);
    const y = (plot & 1) * PLOT_HEIGHT + rng.between(1, PLOT_HEIGHT - height - 1);
    return { x, y, width, height };
  });
}

/** @type {(rooms: Room[], rubble: Rng) => string[]} */
function drawMap(rooms, rubble) {
  const map = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill("#"));
  /** @type {(x0: number, y0: number, x1: number, y1: number) => void} */
  const dig = (x0, y0, x1, y1) => {
    for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
      for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
        map[y][x] = rubble.at(x, y) < 0.08 ? "," : ".";
      }
    }
  };
  for (const { x, y, width, height } of rooms) dig(x, y, x + width - 1, y + height - 1);
  const centers = rooms.map(center);
  for (let i = 1; i < centers.length; i++) {
    const [[x0, y0], [x1, y1]] = [centers[i - 1], centers[i]];
    dig(x0, y0, x1, y0);
    dig(x1, y0, x1, y1);
  }
  centers.forEach(([x, y], i) => (map[y][x] = i + 1));
  return map.map((row) => row.join(""));
}

/**
 * The rows of the map, and a line for each room.
 * @param {string} seed
 */
export function dungeon(seed, extraLoot = false) {
  const world = new Rng(seed);
  const rooms = placeRooms(world.derive("rooms"));
  const loot = world.derive("loot");
  const monsters = world.derive("monsters");
  if (extraLoot) LOOT.pick(loot);

  const contents = rooms.map((_, i) => {
    const item = LOOT.pick(loot);
    // Rounded down, so that no language's way of printing floats comes into it.
    const gold = Math.floor(loot.lognormal(3, 0.8));
    const hitPoints = world.derive("hit points", i + 1);
    const foes = Array.from(
      { length: monsters.poisson(1.5) },
      () => `, ${monsters.pick(MONSTERS)} (${hitPoints.roll("2d8+2")} hp)`,
    );
    return `room ${i + 1}: ${item}, ${gold} gold${foes.join("")}`;
  });
  return { map: drawMap(rooms, world.derive("rubble")), contents };
}

// A web page has no command line, and imports `dungeon` instead.
if (typeof process !== "undefined") {
  const args = process.argv.slice(2);
  const extraLoot = args[0] === "--extra-loot";
  for (const seed of args.slice(extraLoot ? 1 : 0)) {
    const { map, contents } = dungeon(seed, extraLoot);
    console.log([...map, ...contents].join("\n"));
  }
}
