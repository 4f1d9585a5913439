import { Rng, engines } from "sameseed";
import { EDGE_ON, drawCube } from "./cube.js";
import { color, create, find, pen } from "./dom.js";

const POINTS = 5000;
const DEGREES_A_SECOND = 12;

const ENGINES = engines();
const angleSlider = find("#angle", HTMLInputElement);
const spinButton = find("#spin", HTMLButtonElement);

let seed = "";
let angle = EDGE_ON;

/** One engine, as a bitmap and a cube. */
class Panel {
  #root = document.importNode(find("#engine", HTMLTemplateElement).content, true);
  #choice = find("select", HTMLSelectElement, this.#root);
  #note = find(".note", HTMLElement, this.#root);
  #bitmap = pen(find(".bitmap", HTMLCanvasElement, this.#root));
  #cube = pen(find(".cube", HTMLCanvasElement, this.#root));
  #triples = new Float64Array(3 * POINTS);

  /** @param {string} engine */
  constructor(engine) {
    const group = (/** @type {string} */ label, /** @type {boolean} */ recommended) => {
      const members = ENGINES.filter((info) => info.recommended === recommended);
      return create("optgroup", { label }, ...members.map((info) => new Option(info.example)));
    };
    this.#choice.append(
      group("Fit for new work", true),
      group("For compatibility or teaching", false),
    );
    this.#choice.value = engine;
    this.#choice.addEventListener("change", () => this.reseed());
    this.#bitmap.fillStyle = this.#cube.fillStyle = color("accent");
    Object.assign(this.#cube, { strokeStyle: `${color("quiet")}80`, lineWidth: 2.5 });
    find("#engines", HTMLElement).append(this.#root);
  }

  reseed() {
    const engine = this.#choice.value;
    const info = ENGINES.find(({ example }) => example === engine);
    this.#note.textContent = `Range ${info?.range}; period ${info?.period}.`;
    this.#bitmap.canvas.ariaLabel = `The lowest bytes of ${engine}`;
    this.#cube.canvas.ariaLabel = `Triples of ${engine} in a cube`;

    const rng = new Rng(seed, engine);
    const side = this.#bitmap.canvas.width;
    this.#bitmap.clearRect(0, 0, side, side);
    rng.fillRaw(new BigUint64Array(side * side)).forEach((raw, index) => {
      this.#bitmap.globalAlpha = Number(raw & 0xffn) / 0xff;
      this.#bitmap.fillRect(index % side, Math.floor(index / side), 1, 1);
    });
    rng.fillRawFraction(this.#triples);
    this.turn();
  }

  turn() {
    drawCube(this.#cube, this.#triples, angle);
  }
}

const panels = [new Panel("randu"), new Panel("sfc32")];

/** @param {string} newSeed */
export function showEngines(newSeed) {
  seed = newSeed;
  panels.forEach((panel) => panel.reseed());
}

/** @param {number} degrees */
function turnTo(degrees) {
  angle = degrees > 180 ? degrees - 360 : degrees;
  angleSlider.valueAsNumber = angle;
  panels.forEach((panel) => panel.turn());
}

let frame = 0;

/** @param {boolean} spinning */
function spin(spinning) {
  spinButton.ariaPressed = `${spinning}`;
  cancelAnimationFrame(frame);
  let before = performance.now();
  const step = (/** @type {number} */ now) => {
    turnTo(angle + (DEGREES_A_SECOND * Math.min(now - before, 100)) / 1000);
    before = now;
    frame = requestAnimationFrame(step);
  };
  if (spinning) frame = requestAnimationFrame(step);
}

/** @param {number} degrees */
function stopAt(degrees) {
  spin(false);
  turnTo(degrees);
}

spinButton.addEventListener("click", () => spin(spinButton.ariaPressed !== "true"));
angleSlider.addEventListener("input", () => stopAt(angleSlider.valueAsNumber));
find("#edge-on", HTMLButtonElement).addEventListener("click", () => stopAt(EDGE_ON));
angleSlider.valueAsNumber = angle;
spin(!matchMedia("(prefers-reduced-motion: reduce)").matches);
