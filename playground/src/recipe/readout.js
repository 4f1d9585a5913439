// The value of each field at the point of the map that the user points at.

import { create, find, setText } from "../dom.js";
import { decimal } from "../format.js";
import { pixelOf } from "../map/moves.js";
import { AXES, inSpace, upright } from "./planes.js";

/** @import { Viewpoint } from "./scene.js" */

const list = find("#values", HTMLElement);
const ring = find("#recipe .ring", HTMLElement);

/** Measured from the centre of the map, to which it returns when no pointer is there. */
let pointed = [0, 0];

/** @type {(map: HTMLElement, onPoint: () => void) => void} */
export function listenForPointing(map, onPoint) {
  /** @type {(pixel: number[], isTouch?: boolean) => void} */
  function pointAt(pixel, isTouch = false) {
    pointed = pixel;
    // A finger leaves no pointer behind, so a ring marks where it was.
    ring.classList.toggle("touched", isTouch);
    ring.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    onPoint();
  }
  /** @param {PointerEvent} event */
  const follow = (event) => pointAt(pixelOf(map, event), event.pointerType === "touch");
  map.addEventListener("pointerdown", follow);
  map.addEventListener("pointermove", follow);
  map.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") pointAt([0, 0]);
  });
  map.addEventListener("keydown", () => pointAt([0, 0]));
}

/**
 * x, y and z, with only as many decimals as a pixel can tell apart.
 * @param {Viewpoint} viewpoint
 */
export function pointedIn({ plane, depth, place: { x, y, zoom } }) {
  const decimals = Math.max(0, Math.ceil(zoom * Math.log10(2)));
  const [across, down] = [x, y].map((centre, i) =>
    Number((centre + pointed[i] / 2 ** zoom).toFixed(decimals)),
  );
  return inSpace(plane, across, upright(plane, down), depth);
}

/**
 * A whole number with five or six hexadecimal digits is most useful as a colour.
 * @type {(name: string, value: number) => (Node | string)[]}
 */
function spelled(name, value) {
  const least = name === "color" ? 0 : 0x10000;
  if (!Number.isInteger(value) || value < least || value > 0xffffff) return [decimal(value)];
  const digits = value.toString(16).padStart(6, "0");
  const swatch = create("span", { className: "swatch" });
  swatch.style.background = `#${digits}`;
  return [swatch, `0x${digits}`];
}

/**
 * `featured` is the field whose value is also shown on the map itself.
 * @type {(point: number[], values: [string, number][], featured?: string) => void}
 */
export function showValues(point, values, featured) {
  setText("#pointed", point.map((value, axis) => `${AXES[axis]} ${value}`).join("  "));
  const pair = values.find(([name]) => name === featured);
  find("#featured", HTMLElement).replaceChildren(
    ...(pair ? [`${pair[0]} `, ...spelled(...pair)] : []),
  );
  list.replaceChildren(
    ...values.map(([name, value]) =>
      create(
        "div",
        { title: `${name} = ${value}` },
        create("dt", {}, name),
        create("dd", {}, ...spelled(name, value)),
      ),
    ),
  );
}
