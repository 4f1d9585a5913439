// An endless map. Workers paint its tiles, roughly at first, and old tiles stay until then.

import { pen } from "../dom.js";
import { Pool } from "../workers/pool.js";
import { passesOf, pixelsOf } from "./tiles.js";

/** @import { Place } from "./place.js" */
/** @import { Area, Sight } from "./tiles.js" */

/**
 * `version` counts scenes, and `painted` is what the worker's `paint` returned.
 * @template Painted
 * @typedef {{ version: number, area: Area, painted: Painted & { image: ImageBitmap } }} Tile
 */

/**
 * Draws on top of the tiles. `finished` has those of the last pass that are there so far.
 * @template Scene, Painted
 * @typedef {(pen: CanvasRenderingContext2D, sight: Sight, scene: Scene, finished: Painted[]) => void} Overlay
 */

/**
 * New tiles appear together after this long, and only then does a newer scene begin. So while a
 * slider moves, each picture is as sharp as this time allows.
 */
const BATCH_MS = 70;

/** A scene's first batch may wait this long for the whole rough pass, so that it is no patchwork. */
const FIRST_BATCH_MS = 600;

const MOST_WORKERS = 4;
const MOST_DENSITY = 2;

/** @template Scene, Painted */
export class MapCanvas {
  #pen;
  #pool;
  #overlay;
  /** @type {{ scene: Scene, place: Place, edge: number } | undefined} */
  #asked;
  /** The scene whose tiles are being painted. */
  #current = { scene: /** @type {Scene} */ ({}), key: "", version: 0, edge: 0, began: 0 };
  /** The first pass. @type {Area[]} */
  #rough = [];
  /** By their areas. @type {Map<string, Tile<Painted>>} */
  #tiles = new Map();
  /** Those of the next batch. @type {Map<string, Tile<Painted>>} */
  #arrived = new Map();
  #batchTimer = 0;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Worker} startWorker It serves `paint(scene, area, density)`. The density is that
   *   of the canvas in the last pass, and 0 in the rough ones.
   * @param {Overlay<Scene, Painted>} overlay
   */
  constructor(canvas, startWorker, overlay) {
    this.#pen = pen(canvas);
    this.#pool = new Pool(startWorker, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2));
    this.#overlay = overlay;
    // A hidden canvas has no size, so this also stops the work of a view that is left.
    new ResizeObserver(() => this.#update()).observe(canvas);
  }

  /**
   * @param {Scene} scene All that a worker needs to know, to paint any tile.
   * @param {Place} place
   * @param {number} [edge] How far the world goes from its origin.
   */
  show(scene, place, edge = Infinity) {
    this.#pool.check();
    this.#asked = { scene, place, edge };
    this.#update();
  }

  /** @param {Place} place */
  #sightOf(place) {
    const { clientWidth: width, clientHeight: height } = this.#pen.canvas;
    return { ...place, width, height, density: Math.min(devicePixelRatio, MOST_DENSITY) };
  }

  /** @param {Area} area */
  #versionAt(area) {
    return (this.#arrived.get(String(area)) ?? this.#tiles.get(String(area)))?.version ?? 0;
  }

  /** @param {Area[]} areas The oldest come first, so none is left behind while scenes keep changing. */
  #unpainted(areas) {
    return areas
      .filter((area) => this.#versionAt(area) < this.#current.version)
      .sort((a, b) => this.#versionAt(a) - this.#versionAt(b));
  }

  #update() {
    if (!this.#asked) return;
    const { scene, place, edge } = this.#asked;
    const key = JSON.stringify(scene);
    if (key !== this.#current.key && !this.#batchTimer) {
      const version = this.#current.version + 1;
      this.#current = { scene, key, version, edge, began: performance.now() };
      this.#startBatch();
    }
    const sight = this.#sightOf(place);
    const passes = passesOf(sight, this.#current.edge);
    this.#rough = passes[0];
    this.#pool.want(
      passes.flatMap((areas, pass) => {
        const density = pass === passes.length - 1 ? sight.density : 0;
        return this.#unpainted(areas).map((area) => this.#job(area, density));
      }),
    );

    this.#pen.canvas.ariaBusy = "true";
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const isDone = this.#draw(sight, passes) && key === this.#current.key;
      this.#pen.canvas.ariaBusy = String(!isDone);
    });
  }

  /** @type {(area: Area, density: number) => import("../workers/pool.js").Job} */
  #job(area, density) {
    const { scene, version } = this.#current;
    return {
      key: `${version} ${area} ${density}`,
      task: "paint",
      args: [scene, area, density],
      done: (painted) => {
        keepNewer(this.#arrived, { version, area, painted });
        this.#startBatch();
      },
    };
  }

  #startBatch() {
    this.#batchTimer ||= window.setTimeout(() => {
      this.#batchTimer = 0;
      const canWait = performance.now() - this.#current.began < FIRST_BATCH_MS;
      if (canWait && this.#unpainted(this.#rough).length > 0) return this.#startBatch();
      for (const tile of this.#arrived.values()) keepNewer(this.#tiles, tile);
      this.#arrived.clear();
      this.#update();
    }, BATCH_MS);
  }

  /**
   * Returns whether the picture is finished.
   * @type {(sight: Sight, passes: Area[][]) => boolean}
   */
  #draw(sight, passes) {
    const { canvas } = this.#pen;
    const [width, height] = [sight.width, sight.height].map((it) => Math.round(it * sight.density));
    if (width * height === 0) return true;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const last = passes[passes.length - 1];
    const finished = last
      .flatMap((area) => this.#tiles.get(String(area)) ?? [])
      .filter(({ version }) => version === this.#current.version);
    const isDone = finished.length === last.length;
    this.#dropUnneeded(sight, passes, isDone);

    // Newer scenes cover older ones, and finer tiles cover rougher ones.
    const layered = [...this.#tiles.values()].sort(
      (a, b) => a.version - b.version || b.area[4] - a.area[4],
    );
    this.#pen.clearRect(0, 0, width, height);
    for (const { area, painted } of isDone ? finished : layered) {
      this.#pen.drawImage(painted.image, ...pixelsOf(area, sight));
    }
    const painted = finished.map((tile) => tile.painted);
    this.#overlay(this.#pen, sight, this.#current.scene, painted);
    return isDone;
  }

  /** @type {(sight: Sight, passes: Area[][], isDone: boolean) => void} */
  #dropUnneeded(sight, passes, isDone) {
    const needed = new Set(passes.flat().map(String));
    const { canvas } = this.#pen;
    for (const [key, { area, painted }] of this.#tiles) {
      const [left, top, width, height] = pixelsOf(area, sight);
      const isSeen =
        left < canvas.width && top < canvas.height && left + width > 0 && top + height > 0;
      if (needed.has(key) || (isSeen && !isDone)) continue;
      painted.image.close();
      this.#tiles.delete(key);
    }
  }
}

/** @type {<Painted>(tiles: Map<string, Tile<Painted>>, tile: Tile<Painted>) => void} */
function keepNewer(tiles, tile) {
  const old = tiles.get(String(tile.area));
  const [kept, dropped] = old && old.version > tile.version ? [old, tile] : [tile, old];
  tiles.set(String(tile.area), kept);
  dropped?.painted.image.close();
}
