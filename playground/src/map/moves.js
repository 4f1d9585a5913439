// Dragging and zooming the map, by mouse, fingers and keys.

import { refusal } from "../state.js";
import { change, state } from "../store.js";
import { keptWithin } from "./place.js";

/** @import { NumberField } from "../fields.js" */
/** @import { State } from "../state.js" */

/**
 * The fields that a move changes.
 * @typedef {object} Steering
 * @property {NumberField} across
 * @property {NumberField} vertical
 * @property {NumberField} zoom
 * @property {number} farthest Where the map stops.
 * @property {boolean} [pointsUp] Whether the vertical axis grows upwards.
 */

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

/**
 * Slides the map by some pixels, and zooms about a pixel that is measured from its centre.
 * @type {(steering: Steering, right: number, down: number, zoomBy: number, about: number[]) => void}
 */
function steer({ across, vertical, zoom, farthest, pointsUp }, right, down, zoomBy, about) {
  const oldZoom = state.get(zoom);
  const newZoom = Number(keptWithin(oldZoom + zoomBy, zoom.track?.[1] ?? 0).toFixed(4));
  /** @type {(field: NumberField, pixel: number, slid: number) => [NumberField, number]} */
  function moved(field, pixel, slid) {
    const centre = state.get(field) + (pixel - slid) / 2 ** oldZoom - pixel / 2 ** newZoom;
    return [field, keptWithin(Number(centre.toFixed(newZoom > 4 ? 4 : 2)), farthest)];
  }
  const sign = pointsUp ? -1 : 1;
  change(
    [
      moved(across, about[0], right),
      moved(vertical, sign * about[1], sign * down),
      [zoom, newZoom],
    ],
    steer,
  );
}

/**
 * Where an event is, measured from the centre of the map.
 * @type {(map: HTMLElement, event: MouseEvent) => number[]}
 */
export function pixelOf(map, { clientX, clientY }) {
  const { left, top, width, height } = map.getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

/** @type {(map: HTMLElement, steeringOf: (state: State) => Steering) => void} */
export function listenForMoves(map, steeringOf) {
  /** @type {(right: number, down: number, zoomBy: number, about?: number[]) => void} */
  const move = (right, down, zoomBy, about = [0, 0]) =>
    void refusal(() => steer(steeringOf(state), right, down, zoomBy, about));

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
    pointers.set(event.pointerId, pixelOf(map, event));
  });
  map.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId));
  map.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pixelOf(map, event));
    const { middle, spread } = grip();
    const [right, down] = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
    move(right, down, Math.log2(spread / before.spread), middle);
  });
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    move(0, 0, -pixels / WHEEL_PIXELS_A_DOUBLING, pixelOf(map, event));
  });
  map.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(...KEYS[event.key]);
  });
}
