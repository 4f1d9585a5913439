import { dungeon } from "../../bindings/js/examples/dungeon.js";
import { color, create, find, pen, setText } from "./dom.js";
import { SNIPPETS, printed } from "./snippets.js";

const TILE = 24;

const languages = find("#languages", HTMLFieldSetElement);
let seed = "";

/** @param {string} newSeed */
export function showDungeon(newSeed) {
  seed = newSeed;
  const { map, contents } = dungeon(seed);
  drawMap(map);
  find("#rooms", HTMLElement).replaceChildren(...contents.map((line) => create("li", {}, line)));
  setText("#seed-shown", seed);
  setText("#printed", printed(seed));
  showCode();
}

function showCode() {
  setText("#code", SNIPPETS[find(":checked", HTMLInputElement, languages).value](seed));
}

/** @param {string[]} map Rock is #, floor is a stop, rubble is a comma, and a digit names a room. */
function drawMap(map) {
  const canvas = find("#map", HTMLCanvasElement);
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

languages.append(
  ...Object.keys(SNIPPETS).map((value, index) =>
    create(
      "label",
      {},
      create("input", { type: "radio", name: "language", value, checked: index === 0 }),
      value,
    ),
  ),
);
languages.addEventListener("change", showCode);
