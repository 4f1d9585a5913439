// How far a world goes. Fine detail needs digits, so it cannot go as far from the origin.

import { CHUNK } from "../code/program.js";
import { FARTHEST } from "../map/place.js";
import { refusal, remembered } from "../state.js";
import { layersOf } from "./model.js";

/** @import { Settings } from "./settings.js" */

const ADVICE = {
  Noise: "To go further, give the noise fewer octaves, a lower lacunarity or a larger size.",
  Cells: "To go further, give the cells a larger size.",
  Scatter: "To go further, give the scatter a larger radius.",
};

/**
 * The largest coordinate that `read` takes, found by asking the library.
 * @param {(x: number) => unknown} read
 */
function reachOf(read) {
  let [good, bad] = [0, 2 * FARTHEST];
  if (!refusal(() => read(bad))) return bad;
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (refusal(() => read(middle))) bad = middle;
    else good = middle;
  }
  return good;
}

/** The world ends at `edge`. The middle of the map stops at `farthest`, so that its chunk fits. */
export const edgeOf = remembered((/** @type {Settings} */ settings) => {
  const { height, regions, trees } = layersOf(settings);
  const [{ edge, advice }] = [
    { edge: reachOf((x) => height.at(x, 0)), advice: ADVICE.Noise },
    { edge: reachOf((x) => regions.at(x, 0)), advice: ADVICE.Cells },
    { edge: reachOf((x) => trees.within(x, 0, x, 0)), advice: ADVICE.Scatter },
  ].sort((a, b) => a.edge - b.edge);
  if (edge < CHUNK.width) throw new RangeError(`This world is too small for one chunk. ${advice}`);
  const farthest = edge - CHUNK.width;
  return farthest < FARTHEST
    ? { edge, farthest, advice }
    : { edge, farthest: FARTHEST, advice: "" };
});
