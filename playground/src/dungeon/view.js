// The dungeon example, which every binding has.

import { dungeon as generate } from "../../../bindings/js/examples/dungeon.js";
import { drawProgram } from "../code/program.js";
import { color, create, find, pen } from "../dom.js";
import { SEED } from "../fields.js";
import { BETWEEN } from "../generated/api.js";

/** @import { View } from "../main.js" */

const TILE = 24;

const FIRST_DRAWS = [
  { variable: "rooms", call: BETWEEN, args: [4, 7] },
  { variable: "width", call: BETWEEN, args: [4, 10] },
  { variable: "height", call: BETWEEN, args: [3, 5] },
];

/** @param {string[]} map Rock is #, floor is a stop, rubble is a comma, and a digit names a room. */
function drawMap(map) {
  const canvas = find("#dungeon canvas", HTMLCanvasElement);
  Object.assign(canvas, { width: TILE * map[0].length, height: TILE * map.length });
  const tiles = map.flatMap((row, y) =>
    [...row].map((tile, x) => ({ tile, x: x * TILE, y: y * TILE })),
  );
  const [floor, rubble, label] = ["line", "quiet", "warm"].map(color);

  const draw = pen(canvas);
  Object.assign(draw, {
    font: `bold ${TILE}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const { tile, x, y } of tiles.filter(({ tile }) => tile !== "#")) {
    draw.fillStyle = floor;
    draw.fillRect(x + 1, y + 1, TILE - 2, TILE - 2);
    draw.fillStyle = tile === "," ? rubble : label;
    if (tile !== ".") draw.fillText(tile === "," ? "∴" : tile, x + TILE / 2, y + TILE / 2 + 1);
  }
}

/** @type {View} */
export const dungeon = {
  title: "Dungeon",
  fields: () => [],
  program: (state) => drawProgram({ seed: state.get(SEED), child: "rooms", draws: FIRST_DRAWS }),

  show(state) {
    const { map, contents } = generate(state.get(SEED));
    drawMap(map);
    find("#rooms", HTMLElement).replaceChildren(...contents.map((line) => create("li", {}, line)));
  },
};
