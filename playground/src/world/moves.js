// Dragging and zooming the map, by mouse, fingers and keys.

import { refusal } from "../state.js";
import { change, state } from "../store.js";
import { PLACE, placeOf } from "./settings.js";

const KEY_PIXELS = 60;
const WHEEL_PIXELS_A_DOUBLING = 400;

/** @type {Record<string, [right: number, down: number, zoom: number]>} */
const KEYS = {
  ArrowLeft: [KEY_PIXELS, 0, 0],
  ArrowRight: [-KEY_PIXELS, 0, 0],
  ArrowUp: [0, KEY_PIXELS, 0],
  ArrowDown: [0, -KEY_PIXELS, 0],
  "+": [0, 0, 0.5],
  "=": [0, 0, 0.5],
  "-": [0, 0, -0.5],
};

/** @param {number} x */
const rounded = (x) => Number(x.toFixed(2));

/**
 * Slides the map by some pixels, and zooms about a pixel that is measured from its centre.
 * @type {(right: number, down: number, zoomBy: number, about?: number[]) => void}
 */
function move(right, down, zoomBy, about = [0, 0]) {
  refusal(() => {
    const { x, y, zoom } = placeOf(state);
    const [least, most] = PLACE.zoom.track ?? [zoom, zoom];
    const newZoom = Number(Math.max(least, Math.min(most, zoom + zoomBy)).toFixed(4));
    /** @type {(centre: number, pixel: number, slid: number) => number} */
    const moved = (centre, pixel, slid) =>
      rounded(centre + (pixel - slid) / 2 ** zoom - pixel / 2 ** newZoom);
    const changes = /** @type {import("../state.js").Changes} */ ([
      [PLACE.x, moved(x, about[0], right)],
      [PLACE.y, moved(y, about[1], down)],
      [PLACE.zoom, newZoom],
    ]);
    change(changes, move);
  });
}

/** @param {HTMLElement} map */
export function listenForMoves(map) {
  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top, width, height } = map.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  function grip() {
    const [a, b = a] = pointers.values();
    const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  }

  map.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
  });
  map.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  map.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pixelOf(event));
    const { middle, spread } = grip();
    const [right, down] = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
    move(right, down, Math.log2(spread / before.spread), middle);
  });
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    move(0, 0, -pixels / WHEEL_PIXELS_A_DOUBLING, pixelOf(event));
  });
  map.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(...KEYS[event.key]);
  });
}
