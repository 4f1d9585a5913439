// Charts, on Chart.js.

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
import { color } from "../dom.js";
import { compact, decimal, percent } from "../format.js";

/** @import { ChartDataset, ChartOptions, Tick, TooltipItem } from "chart.js" */
/** @import { Row, histogram, logarithmicHistogram } from "./bins.js" */
/** @typedef {{ x: number, y: number }} Point */

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, Legend, Tooltip);
Chart.defaults.color = color("quiet");
Chart.defaults.borderColor = color("line");
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

/** @type {(x: number, index: number, ticks: Tick[]) => string} With the digits that its step needs. */
function evenTick(x, _, ticks) {
  const step = ticks.length > 1 ? Math.abs(ticks[1].value - ticks[0].value) : Math.abs(x);
  if (Math.abs(x) <= step / 1000) return "0";
  return compact(x, Math.min(17, 3 + Math.floor(Math.log10(Math.abs(x) / step))));
}

/** @type {(text: string | string[], min?: number, max?: number, ticks?: object) => object} */
const axis = (text, min, max, ticks = {}) => ({
  type: "linear",
  title: { display: true, text },
  min,
  max,
  offset: false,
  grid: { offset: false },
  ticks: {
    includeBounds: false,
    maxTicksLimit: 12,
    maxRotation: 0,
    autoSkipPadding: 12,
    callback: evenTick,
    ...ticks,
  },
});

/** @type {(label: string, data: Point[], style: object) => ChartDataset} */
const exact = (label, data, style) => ({
  type: "line",
  label,
  data,
  borderColor: color("warm"),
  backgroundColor: color("warm"),
  ...style,
});

/** @type {(data: Point[]) => ChartDataset} */
const drawn = (data) => ({
  type: "bar",
  label: "Draws",
  data,
  backgroundColor: `${color("accent")}99`,
  categoryPercentage: 1,
  barPercentage: 0.88,
  maxBarThickness: 120,
});

/** @param {Row} row */
export const nameOf = ({ from, to }) => (from === to ? `${from}` : `${from} to ${to}`);

export class Plot {
  #chart;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#chart = /** @type {Chart} */ (new Chart(canvas, { data: { datasets: [] } }));
  }

  /** @type {(description: string, datasets: ChartDataset[], options: object) => void} */
  #draw(description, datasets, options) {
    const chart = this.#chart;
    chart.canvas.ariaLabel = description;
    chart.data.datasets = datasets;
    chart.options = /** @type {ChartOptions} */ ({
      animation: false,
      maintainAspectRatio: false,
      ...options,
    });
    chart.resize();
    chart.update();
  }

  /** @type {(name: string, rows: Row[]) => void} */
  counts(name, rows) {
    /** @param {"exactly" | "drawn"} key */
    const points = (key) => rows.map((row) => ({ x: (row.from + row.to) / 2, y: row[key] }));
    const margin = rows.length > 1 ? (rows[1].from - rows[0].from) / 2 : 1;
    const [dots, bars] = [points("exactly"), points("drawn")];
    const style = { showLine: false, pointRadius: rows.length > 60 ? 2 : 4 };
    /** @type {(item: TooltipItem<"line">) => string} */
    const label = ({ dataset, parsed: { y } }) =>
      `${dataset.label}: ${decimal(Number(y))} (${percent(Number(y))})`;
    /** @type {(items: TooltipItem<"line">[]) => string} */
    const title = ([{ dataIndex }]) => nameOf(rows[dataIndex]);
    /** @type {(items: TooltipItem<"line">[]) => string} */
    const footer = ([{ dataIndex: i }]) => `At least ${rows[i].from}: ${percent(rows[i].atLeast)}`;

    this.#draw(
      `The chances of each ${name}. The table after it has them as text.`,
      [exact("Exact chance", dots, style), drawn(bars)],
      {
        interaction: { mode: "index", intersect: false },
        plugins: { tooltip: { callbacks: { title, label, footer } } },
        scales: {
          x: axis(name, dots[0].x - margin, dots[dots.length - 1].x + margin, { precision: 0 }),
          y: axis("chance", 0, undefined, { callback: percent, maxTicksLimit: 6 }),
        },
      },
    );
  }

  /** @type {(name: string, data: ReturnType<typeof histogram>) => void} */
  density(name, { min, max, bars, curve }) {
    // A density may rise without end.
    const ceiling = 1.5 * Math.max(...bars.map(({ y }) => y));
    const top = curve.some(({ y }) => y > ceiling) ? ceiling : undefined;
    const clipped = curve.map(({ x, y }) => ({ x, y: Math.min(y, 2 * ceiling) }));
    this.#draw(
      `The density of each ${name}. The table after it has its percentiles.`,
      [exact("Exact density", clipped, { pointRadius: 0, borderWidth: 2 }), drawn(bars)],
      {
        events: [],
        scales: { x: axis(name, min, max), y: axis("density", 0, top, { maxTicksLimit: 6 }) },
      },
    );
  }

  /** @type {(name: string, data: NonNullable<ReturnType<typeof logarithmicHistogram>>) => void} */
  logarithmic(name, { scale, min, max, bars, chances, beyond }) {
    const offChart = ["left", "right"]
      .map((side, i) => (beyond[i] > 0.01 ? `${percent(beyond[i])} lies past the ${side} end` : ""))
      .filter(Boolean);
    this.#draw(
      `The chances of each ${name}, on a logarithmic scale. The table after it has its percentiles.`,
      [exact("Exact chance", chances, { showLine: false, pointRadius: 2.5 }), drawn(bars)],
      {
        events: [],
        scales: {
          x: axis([name + scale.note, ...offChart], min, max, {
            precision: 0,
            callback: scale.tick,
          }),
          y: axis("chance", 0, undefined, { callback: percent, maxTicksLimit: 6 }),
        },
      },
    );
  }

  /**
   * Both axes have one scale, so that a circle is round.
   * @type {(across: string, up: string, data: Point[]) => void}
   */
  points(across, up, data) {
    const [xs, ys] = [data.map(({ x }) => x), data.map(({ y }) => y)].map((values) => {
      const [min, max] = [Math.min(...values), Math.max(...values)];
      return { middle: min / 2 + max / 2, reach: 1.05 * (max / 2 - min / 2) };
    });
    const style = { showLine: false, pointRadius: 1.5, borderWidth: 0 };
    const dots = exact("Draws", data, { ...style, backgroundColor: color("accent") });
    // The second pass knows how much room the labels leave.
    for (let pass = 0; pass < 2; pass++) {
      const { width, height } = this.#chart.chartArea ?? {};
      const aspect = width / height || 1;
      const reach =
        Math.max(
          xs.reach / aspect,
          ys.reach,
          ...[xs, ys].map((it) => 1e-9 * Math.abs(it.middle)),
        ) || 1;
      this.#draw(`${data.length} draws, with ${across} across and ${up} up.`, [dots], {
        events: [],
        plugins: { legend: { display: false } },
        scales: {
          x: axis(across, xs.middle - reach * aspect, xs.middle + reach * aspect),
          y: axis(up, ys.middle - reach, ys.middle + reach),
        },
      });
    }
  }
}
