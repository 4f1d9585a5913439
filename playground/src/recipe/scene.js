// Which picture of a recipe the state asks for.

import { FARTHEST, checkOnMap } from "../map/place.js";
import { PLANES, upright } from "./planes.js";
import { COORDINATES, PLANE, ZOOM } from "./settings.js";

/** @import { Place } from "../map/place.js" */
/** @import { Area } from "../map/tiles.js" */
/** @import { State } from "../state.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Scene } from "./paint.js" */

const SURVEY_SAMPLES = 48;
const SURVEY_PIXELS = 1024;

/** @param {State} state */
export function viewpointOf(state) {
  const plane = PLANES[state.get(PLANE)];
  const point = COORDINATES.map((field) => state.get(field));
  const [x, y, z] = point;
  checkOnMap({ x, y, z }, FARTHEST);
  const zoom = state.get(ZOOM);
  const place = { x: point[plane.across], y: upright(plane, point[plane.vertical]), zoom };
  return { plane, depth: point[plane.through], place, point };
}

/** @typedef {ReturnType<typeof viewpointOf>} Viewpoint */

/**
 * A coarse grid over about what is in sight. It moves in jumps, so that a drag seldom changes it.
 * @type {(place: Place) => Area}
 */
function surveyOf({ x, y, zoom }) {
  const step = SURVEY_PIXELS / SURVEY_SAMPLES / 2 ** Math.round(zoom);
  const half = SURVEY_SAMPLES / 2;
  const [x0, y0] = [x, y].map((centre) => (Math.round(centre / step / half) - 1) * half);
  return [x0, y0, SURVEY_SAMPLES, SURVEY_SAMPLES, step];
}

/** @type {(outline: Outline, alone: string | undefined, viewpoint: Viewpoint) => Scene} */
export function sceneOf({ source, ground, scatters }, alone, { plane, depth, place }) {
  const names = alone ? [alone] : ground;
  const survey = names.length > 0 && names[0] !== "color" ? surveyOf(place) : undefined;
  return { source, plane, depth, names, scatters: alone ? [] : scatters, survey };
}
