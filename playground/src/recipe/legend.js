// Says what the greys and the marks on the map stand for.

import { create, pen } from "../dom.js";
import { among } from "../format.js";
import { LARGEST_MARK, drawMarks } from "./marks.js";

/** @import { Painted, Scene } from "./paint.js" */

/** The side of a mark's picture, in CSS pixels. It is drawn for a screen of twice that density. */
const SWATCH = 18;

/** @param {number} index */
function swatchOf(index) {
  const canvas = create("canvas", { width: 2 * SWATCH, height: 2 * SWATCH, ariaHidden: "true" });
  drawMarks(pen(canvas), index, [[SWATCH, SWATCH]], { size: LARGEST_MARK, density: 2 });
  return canvas;
}

/** @type {(name: string, range: number[]) => HTMLElement} */
function greysOf(name, [low, high]) {
  const [black, white] = [low, high].map((it) => among(it, high - low));
  const bar = create("span", { className: "greys", role: "img", ariaLabel: "to" });
  const scale = low === high ? [`is ${black} here`] : [black, bar, white];
  return create("li", {}, create("b", {}, name), ...scale);
}

/**
 * Returns a function that fills `list` from the finished tiles of a scene.
 * @param {HTMLElement} list
 */
export function legendIn(list) {
  let shown = "";
  return (/** @type {Scene} */ { names, scatters }, /** @type {Painted[]} */ tiles) => {
    if (tiles.length === 0) return;
    const { range } = tiles[0];
    const rows = scatters.map(({ name }, index) => ({
      name,
      absence: tiles.map(({ found }) => found[index].absence).find(Boolean),
    }));
    const key = JSON.stringify([names, range, rows]);
    if (key === shown) return;
    shown = key;
    list.replaceChildren(
      ...(range ? [greysOf(names[0], range)] : []),
      ...rows.map(({ name, absence }, index) =>
        create("li", {}, swatchOf(index), create("b", {}, name), absence ? `(${absence})` : ""),
      ),
    );
  };
}
