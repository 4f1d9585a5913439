import {
  BarController,
  BarElement,
  Chart,
  Legend,
  LineController,
  LineElement,
  LinearScale,
  PointElement,
  Tooltip,
} from "chart.js";
import { Rng, stats } from "sameseed";
import { color, create, find, setText } from "./dom.js";
import { histogram } from "./histogram.js";
import { LAWS, PRESETS } from "./laws.js";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, Legend, Tooltip);
Chart.defaults.color = color("quiet");
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

const lawBox = find("#law", HTMLSelectElement);
const drawsBox = find("#draws", HTMLSelectElement);
const sliders = find("#sliders", HTMLElement);
const canvas = find("#histogram", HTMLCanvasElement);

/** @type {Chart} */
const chart = new Chart(canvas, {
  data: { datasets: [] },
  options: { animation: false, maintainAspectRatio: false },
});

let seed = "";

/** @param {string} newSeed */
export function showDistribution(newSeed) {
  seed = newSeed;
  update();
}

function update() {
  const law = LAWS[lawBox.value];
  const parameters = [...sliders.querySelectorAll("input")].map((slider) => slider.valueAsNumber);
  sliders
    .querySelectorAll(".value")
    .forEach((shown, i) => (shown.textContent = `${parameters[i]}`));
  try {
    const rng = new Rng(seed);
    const draws = new Float64Array(Number(drawsBox.value)).map(() => law.draw(rng, ...parameters));
    plot(histogram(law, parameters, draws), law.counts);
    report(stats.mean(draws).toPrecision(4), Math.sqrt(stats.variance(draws)).toPrecision(4), "");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    chart.data.datasets = [];
    report("–", "–", error.message);
  }
  chart.update();
}

/** @type {(mean: string, sd: string, error: string) => void} */
function report(mean, sd, error) {
  setText("#mean", mean);
  setText("#sd", sd);
  setText("#law-error", error);
  canvas.ariaLabel = `Histogram of ${lawBox.value} draws, against the exact odds`;
}

/** @type {(data: ReturnType<typeof histogram>, counts?: boolean) => void} */
function plot({ min, max, bars, exact }, counts = false) {
  chart.data.datasets = [
    {
      type: "line",
      label: counts ? "Exact chance" : "Exact density",
      data: exact,
      showLine: !counts,
      pointRadius: counts ? 3.5 : 0,
      borderWidth: 2,
      borderColor: color("warm"),
      backgroundColor: color("warm"),
    },
    {
      type: "bar",
      label: "Draws",
      data: bars,
      backgroundColor: `${color("accent")}99`,
      categoryPercentage: 1,
      barPercentage: 0.88,
      borderRadius: 2,
    },
  ];
  const ticks = { includeBounds: false, precision: counts ? 0 : undefined };
  chart.options.scales = {
    x: { type: "linear", min, max, offset: false, ticks, grid: { display: false, offset: false } },
    y: {
      type: "linear",
      beginAtZero: true,
      ticks: { maxTicksLimit: 6 },
      grid: { color: color("line") },
    },
  };
}

/** @type {(name: string, values?: number[]) => void} */
function chooseLaw(name, values) {
  lawBox.value = name;
  sliders.replaceChildren(
    ...LAWS[name].sliders.map(([label, ...numbers], index) => {
      const [min, max, step, start] = numbers.map(String);
      const value = values ? String(values[index]) : start;
      const shown = create("span", { className: "value", ariaHidden: "true" });
      return create(
        "label",
        {},
        label,
        shown,
        create("input", { type: "range", min, max, step, value }),
      );
    }),
  );
}

const buttons = PRESETS.map((preset) =>
  create(
    "button",
    { type: "button", onclick: () => (choosePreset(preset), update()) },
    preset.name,
  ),
);

/** @param {(typeof PRESETS)[number]} [preset] */
function choosePreset(preset) {
  buttons.forEach((button, index) => (button.ariaPressed = `${PRESETS[index] === preset}`));
  setText("#story", preset?.story ?? "The bars are draws from your seed.");
  if (preset) chooseLaw(preset.law, preset.values);
}

function changeByHand() {
  choosePreset();
  update();
}

find("#presets", HTMLElement).append(...buttons);
lawBox.append(...Object.keys(LAWS).map((name) => new Option(name)));
lawBox.addEventListener("change", () => {
  chooseLaw(lawBox.value);
  changeByHand();
});
sliders.addEventListener("input", changeByHand);
drawsBox.addEventListener("change", update);
choosePreset(PRESETS[1]);
