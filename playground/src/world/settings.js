// What a designer can set of a world, and where the map looks.

import { isWhole } from "../description.js";
import { SEED, choiceField, numberField } from "../fields.js";
import { CELLS, NOISE, SCATTER } from "../generated/api.js";
import { coordinateField, zoomField } from "../map/place.js";

/** @import { Fold, NoiseKind } from "sameseed/world" */
/** @import { Param } from "../description.js" */
/** @import { Track } from "../fields.js" */
/** @import { State } from "../state.js" */

/** @type {(layer: string, param: Param, initial: number, track: Track, limits?: [number, number]) => ReturnType<typeof numberField> & { doc?: string }} */
const setting = (layer, { name, type, doc }, initial, track, limits) => ({
  ...numberField(`${layer}.${name}`, name, initial, { track, limits, isWhole: isWhole(type) }),
  doc,
});

/** @type {(key: string, label: string, initial: number, doc: string) => ReturnType<typeof setting>} */
const share = (key, label, initial, doc) => ({
  ...numberField(key, label, initial, { track: [0, 1, 0.01], limits: [0, 1] }),
  doc,
});

/** @param {Param} param */
const choice = ({ name, choices = [] }) => choiceField(`noise.${name}`, name, choices);

export const LAYERS = {
  Noise: {
    kind: choice(NOISE.kind),
    fold: choice(NOISE.fold),
    size: setting("noise", NOISE.size, 60, [2, 300, 1]),
    octaves: setting("noise", NOISE.octaves, 5, [1, 16, 1]),
    gain: setting("noise", NOISE.gain, 0.5, [0, 1.5, 0.01]),
    lacunarity: setting("noise", NOISE.lacunarity, 2, [1, 5, 0.05]),
    warp: setting("noise", NOISE.warp, 20, [0, 200, 1]),
    sea: share("noise.sea", "share that is sea", 0.55, "Sea level is this quantile of the noise."),
  },
  Cells: {
    size: setting("cells", CELLS.size, 50, [2, 300, 1]),
    warp: setting("cells", CELLS.warp, 16, [0, 200, 1]),
  },
  Scatter: {
    radius: setting("scatter", SCATTER.radius, 3, [0.5, 40, 0.5], [0.5, 1e6]),
    kept: share("scatter.kept", "share kept", 0.3, "Points with a value below this are trees."),
  },
};

/** All the layers share them, since a world wraps only if each layer does. */
export const PERIODS = [NOISE.period_x, NOISE.period_y].map(({ name }) =>
  numberField(name, name, 0, {}),
);

export const PLACE = {
  x: coordinateField("x", "x"),
  y: coordinateField("y", "y"),
  zoom: zoomField("zoom", 1.5, 6),
};

export const PICTURE = choiceField("picture", "picture", ["map", "noise", "cells"]);

/** @param {State} state */
export function settingsOf(state) {
  const { Noise, Cells, Scatter } = LAYERS;
  return {
    seed: state.get(SEED),
    noise: {
      size: state.get(Noise.size),
      options: {
        kind: /** @type {NoiseKind} */ (state.get(Noise.kind)),
        octaves: state.get(Noise.octaves),
        gain: state.get(Noise.gain),
        lacunarity: state.get(Noise.lacunarity),
        fold: /** @type {Fold} */ (state.get(Noise.fold)),
        warp: state.get(Noise.warp),
      },
    },
    sea: state.get(Noise.sea),
    cells: { size: state.get(Cells.size), warp: state.get(Cells.warp) },
    radius: state.get(Scatter.radius),
    kept: state.get(Scatter.kept),
    periods: { period_x: state.get(PERIODS[0]), period_y: state.get(PERIODS[1]) },
  };
}

/** @param {State} state */
export const placeOf = (state) => ({
  x: state.get(PLACE.x),
  y: state.get(PLACE.y),
  zoom: state.get(PLACE.zoom),
});

/** @typedef {ReturnType<typeof settingsOf>} Settings */
