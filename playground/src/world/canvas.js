// Draws the part of a world that is in sight: roughly while it changes, and then in full.

import { CHUNK } from "../code/program.js";
import { color, create, pen } from "../dom.js";
import { remembered } from "../state.js";
import { cornerOf, keptPoints, layersOf } from "./model.js";
import { paint } from "./paint.js";

/** @import { Layers } from "./model.js" */
/** @import { Place, Settings } from "./settings.js" */
/** @typedef {{ settings: Settings, place: Place, picture: string }} Scene */

/** What the ground may take of a frame. */
const BUDGET_MS = 5;
const SETTLE_MS = 150;

/** Trees that are fewer pixels apart are not drawn. */
const CLOSEST_TREES = 6;

export class MapCanvas {
  #pen;
  #ground = pen(create("canvas", {}));
  #samplesInBudget = 50_000;
  #timer = 0;
  /** What is on show in full, and so need not be drawn again. */
  #inFull = "";
  #keptPoints = remembered(keptPoints);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = pen(canvas);
  }

  /**
   * Returns whether the trees are far enough apart to draw.
   * @param {Scene} scene
   */
  show(scene) {
    const { canvas } = this.#pen;
    const pixels = canvas.clientWidth * canvas.clientHeight;
    const showsTrees = scene.settings.radius * 2 ** scene.place.zoom >= CLOSEST_TREES;
    const describe = () => JSON.stringify([scene, canvas.clientWidth, canvas.clientHeight]);
    if (describe() !== this.#inFull) {
      const layers = layersOf(scene.settings);
      this.#draw(scene, layers, Math.max(1, Math.sqrt(pixels / this.#samplesInBudget)), showsTrees);
      [this.#inFull, canvas.ariaBusy] = ["", "true"];
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => {
        this.#draw(scene, layers, 1, showsTrees);
        [this.#inFull, canvas.ariaBusy] = [describe(), "false"];
      }, SETTLE_MS);
    }
    return showsTrees;
  }

  /** @type {(scene: Scene, layers: Layers, pixelsASample: number, showsTrees: boolean) => void} */
  #draw({ settings, place, picture }, layers, pixelsASample, showsTrees) {
    const draw = this.#pen;
    const { clientWidth, clientHeight } = draw.canvas;
    if (clientWidth * clientHeight === 0) return;
    const scale = 2 ** place.zoom;
    const [width, height] = [clientWidth / scale, clientHeight / scale];
    const [left, top] = [place.x - width / 2, place.y - height / 2];

    // Few steps are possible, so the samples keep their places as the map is dragged.
    const step = 2 ** (Math.ceil(2 * Math.log2(pixelsASample / scale)) / 2);
    const [x0, y0] = [Math.floor(left / step) - 1, Math.floor(top / step) - 1];
    const [columns, rows] = [Math.ceil(width / step) + 3, Math.ceil(height / step) + 3];
    const start = performance.now();
    const image = paint(picture, layers, [x0, y0, columns, rows, step], settings.noise.size);
    const fitted = (columns * rows * BUDGET_MS) / Math.max(performance.now() - start, 1);
    this.#samplesInBudget = Math.max(4000, (3 * this.#samplesInBudget + fitted) / 4);
    Object.assign(this.#ground.canvas, { width: columns, height: rows });
    this.#ground.putImageData(image, 0, 0);

    // A canvas has single precision, so what it is given is measured from the corner.
    const density = devicePixelRatio;
    const size = [clientWidth, clientHeight].map((side) => Math.round(side * density));
    if (draw.canvas.width !== size[0] || draw.canvas.height !== size[1]) {
      [draw.canvas.width, draw.canvas.height] = size;
    }
    draw.setTransform(scale * density, 0, 0, scale * density, 0, 0);
    const corner = [(x0 - 0.5) * step - left, (y0 - 0.5) * step - top];
    draw.drawImage(this.#ground.canvas, corner[0], corner[1], columns * step, rows * step);
    if (picture === "map" && showsTrees) {
      const { seed, radius, kept } = settings;
      const points = this.#keptPoints(seed, radius, kept, [left, top, left + width, top + height]);
      this.#drawTrees(radius, layers, points, left, top);
    }
    const [chunkX, chunkY] = cornerOf(place);
    Object.assign(draw, { strokeStyle: color("warm"), lineWidth: 1.5 / scale });
    draw.strokeRect(chunkX - left, chunkY - top, CHUNK.width, CHUNK.height);
  }

  /** @type {(radius: number, layers: Layers, points: Float64Array[], left: number, top: number) => void} */
  #drawTrees(radius, { height, sea }, [xs, ys], left, top) {
    // As in the code, a tree stands if its tile is land.
    const levels = height.points(xs.map(Math.floor), ys.map(Math.floor));
    const [draw, size] = [this.#pen, Math.min(0.4 * radius, 2)];
    draw.fillStyle = "#14432a";
    levels.forEach((level, i) => {
      if (level < sea) return;
      const [x, y] = [xs[i] - left, ys[i] - top];
      draw.beginPath();
      draw.moveTo(x, y - size);
      draw.lineTo(x + 0.75 * size, y + 0.7 * size);
      draw.lineTo(x - 0.75 * size, y + 0.7 * size);
      draw.fill();
    });
  }
}
