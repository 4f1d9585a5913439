import assert from "node:assert/strict";
import test from "node:test";
import { Dice, Rng, stats } from "sameseed";
import { givesMany } from "../src/description.js";
import { among, compact, decimal, percent } from "../src/format.js";
import { LAWS } from "../src/laws/model.js";
import { integrate, moments } from "../src/laws/moments.js";
import { histogram, logarithmicHistogram, tally } from "../src/odds/bins.js";
import { chancesOf } from "../src/odds/chances.js";
import { State, refusal } from "../src/state.js";

const START = new State("");
const SINGLE = Object.entries(LAWS).filter(([, law]) => !givesMany(law.call));

const set = (law, ...values) => START.with(law.params.map((field, i) => [field, values[i]]));
const drawsOf = (law, state, count) => Float64Array.from(law.draw(state, count), Number);

function near(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

function checkBars(law, state) {
  const [odds, count] = [law.odds(state), 100_000];
  const draws = drawsOf(law, state, count);
  let shares;
  if (odds.isDiscrete) {
    shares = tally(odds, draws).map(({ drawn, exactly }) => [drawn, exactly]);
  } else {
    const { min, max, bars } = histogram(odds, draws);
    const width = (max - min) / bars.length;
    const exact = (x) => odds.cdf(x + width / 2) - odds.cdf(x - width / 2);
    shares = bars.map(({ x, y }) => [y * width, exact(x)]);
    assert.ok(Math.max(...shares.map(([drawn]) => drawn)) < 0.3, "one bar has too much");
  }
  for (const [drawn, p] of shares) near(drawn, p, 5 * Math.sqrt(p / count) + 3 / count, "a bar");
  assert.ok(shares.reduce((sum, [drawn]) => sum + drawn, 0) > 0.98, "draws are off the chart");
}

test("every law with exact odds is in the list, and so are those of several numbers", () => {
  const withOdds = Object.keys(stats).filter((name) => name.endsWith("Cdf"));
  assert.equal(SINGLE.length, withOdds.length);
  for (const name of ["rotation", "multinomial", "dirichlet", "multivariate_normal"]) {
    assert.ok(name in LAWS, name);
  }
});

for (const [name, law] of SINGLE) {
  test(`${name}: the bars, the mean and the sd are those of its draws`, () => {
    checkBars(law, START);
    const draws = drawsOf(law, START, 200_000);
    const [mean, sd] = moments(name, law.args(START), law.odds(START));
    near(stats.mean(draws), mean, 0.012 * sd, "the mean");
    // Pareto's tail makes its draws' own sd settle slowly.
    near(Math.sqrt(stats.variance(draws)), sd, (name === "pareto" ? 0.15 : 0.02) * sd, "the sd");
  });
}

test("each slider starts on its track, and every stop that is accepted can be charted", () => {
  for (const [name, law] of SINGLE) {
    for (const field of law.params) {
      const [min, max, step] = field.track;
      const steps = (START.get(field) - min) / step;
      near(steps, Math.round(steps), 1e-6, field.key);
      assert.ok(steps >= 0 && START.get(field) <= max, field.key);
      for (const value of [min, min + step, max - step, max]) {
        const state = START.with([[field, value]]);
        if (refusal(() => law.check(state))) continue;
        const odds = law.odds(state);
        const chart = odds.isDiscrete
          ? tally
          : (...args) => logarithmicHistogram(...args) ?? histogram(...args);
        const show = () => [
          chart(odds, drawsOf(law, state, 100)),
          moments(name, law.args(state), odds),
        ];
        assert.equal(refusal(show), "", `${field.key} at ${value}`);
      }
    }
  }
});

test("the bars follow a truncated normal that is far out in its tail", () => {
  checkBars(LAWS.truncated_normal, set(LAWS.truncated_normal, -5, 0.1, -1, 2.5));
});

test("moments with no formula are SciPy's", () => {
  // From scipy.stats.truncnorm, and scipy.integrate.quad over vonmises.pdf from -pi to pi.
  for (const [name, args, mean, sd] of [
    ["truncated_normal", [0, 1, -1, 2], 0.2296371791, 0.72094559],
    ["truncated_normal", [-5, 0.1, -1, 2.5], -0.9975031153, 0.0024953321],
    ["von_mises", [1, 4], 0.9963942011, 0.55044967],
    ["von_mises", [3.1, 500], 1.992570988, 2.3639355],
  ]) {
    const found = integrate(LAWS[name].odds(set(LAWS[name], ...args)));
    near(found[0], mean, 1e-5 * sd, `the mean of ${name}`);
    near(Math.sqrt(found[1]), sd, 1e-5 * sd, `the sd of ${name}`);
  }
});

test("small chances keep their digits", () => {
  const law = LAWS.binomial;
  const last = tally(law.odds(set(law, 5, 0.1)), new Float64Array(1)).at(-1);
  assert.deepEqual(
    [last.from, decimal(last.exactly), percent(last.atLeast)],
    [5, "0.00001", "0.001%"],
  );

  const dice = new Dice("20d6");
  const odds = { isDiscrete: true, at: (x) => dice.pmf(x), cdf: (x) => dice.cdf(x) };
  const rows = tally(
    { ...odds, values: dice.totals() },
    dice.fill(new Rng(1), new Float64Array(9)),
  );
  near(rows.at(-2).atLeast * 6 ** 20, 21, 1e-6, "119 or more");
  assert.deepEqual([percent(rows[0].atLeast), percent(rows[1].atLeast)], ["100%", "over 99.9999%"]);
});

test("a wide law is grouped, and loses nothing between its rows", () => {
  const state = set(LAWS.binomial, 1e12, 0.5);
  checkBars(LAWS.binomial, state);
  const rows = tally(LAWS.binomial.odds(state), new Float64Array(1));
  assert.ok(rows.length <= 150 && rows.every((row, i) => !i || row.from === rows[i - 1].to + 1));
});

test("a figure has the digits that its spread needs, and no rounding", () => {
  const shown = [
    among(100004.6527, 1.36),
    among(50000.5, 100),
    among(-1.4e-17, 8),
    among(3e-9, 1e-9),
  ];
  assert.deepEqual(shown, ["100004.653", "50000.5", "0", "3e-9"]);
});

test("the runs of a flat roll are flat, and end where it does", () => {
  for (const text of ["d200*2", "d1000"]) {
    const dice = new Dice(text);
    const odds = { isDiscrete: true, at: (x) => dice.pmf(x), cdf: (x) => dice.cdf(x) };
    const rows = tally({ ...odds, values: dice.totals() }, new Float64Array(1));
    for (const row of rows.slice(0, -1)) near(row.exactly, rows[0].exactly, 1e-12, text);
    assert.equal(rows.at(-1).to, dice.max);
  }
});

test("draws at the very top of a law are in its last bar", () => {
  const state = set(LAWS.beta, 2, 0.05);
  const { min, max, bars } = histogram(LAWS.beta.odds(state), drawsOf(LAWS.beta, state, 10_000));
  near(
    (bars.at(-1).y * (max - min)) / bars.length,
    1 - LAWS.beta.odds(state).cdf(max - (max - min) / bars.length),
    0.02,
    "the last bar",
  );
});

test("draws that an even axis would crowd get a logarithmic one, with the right bars", () => {
  for (const [name, ...values] of [
    ["beta", 0.01, 5],
    ["beta", 2, 0.01],
    ["beta", 0.01, 0.01],
    ["gamma", 0.01, 1.5],
    ["gamma", 0.2, 1.5],
    ["chi_square", 0.02],
    ["pareto", 0.06, 1.5],
    ["weibull", 0.01, 1.5],
    ["lognormal", 0, 5],
    ["student_t", 0.1],
  ]) {
    const [law, count] = [LAWS[name], 20_000];
    const state = set(law, ...values);
    const { bars, chances, beyond } = logarithmicHistogram(
      law.odds(state),
      drawsOf(law, state, count),
    );
    const charted = bars.reduce((sum, { y }) => sum + y, 0);
    near(charted + beyond[0] + beyond[1], 1, 0.02, `all of ${name}`);
    chances.forEach(({ y: p }, i) => {
      assert.ok(p < 0.3, `${name} has too much in one bar`);
      near(bars[i].y, p, 5 * Math.sqrt(p / count) + 3 / count, name);
    });
  }
  for (const [name, law] of SINGLE.filter(([, law]) => !law.odds(START).isDiscrete)) {
    assert.equal(logarithmicHistogram(law.odds(START), new Float64Array(1)), undefined, name);
  }
});

test("a tick is short", () => {
  const ticks = [2.0000000000000003e-14, 0.002, 170.5, 50_000, 1.5e12, 1e21].map((x) =>
    compact(x, 5),
  );
  assert.deepEqual(ticks, ["2e-14", "0.002", "170.5", "50000", "1.5e12", "1e21"]);
});

test("any value has its chances: at most, at least and exactly", () => {
  const ask = (name, values, x) =>
    chancesOf(LAWS[name].odds(set(LAWS[name], ...values)), x).map(([, chance]) => chance);
  // 1 - 0.99^100, 0.99^99 and 0.01 * 0.99^99.
  assert.deepEqual(ask("geometric", [0.01], 100), ["63.4%", "36.97%", "0.3697%"]);
  assert.deepEqual(ask("between", [1, 4], 2.5), ["50%", "50%", "0%"]);
  assert.deepEqual(ask("between", [1, 4], 9), ["100%", "0%", "0%"]);
  assert.deepEqual(ask("normal", [0, 1], 1), ["84.13%", "15.87%"]);
  assert.deepEqual(ask("uniform", [0, 1], 1), ["100%", "0%"]);
  // 2^-99, where a difference from 1 would give 0.
  assert.deepEqual(ask("geometric", [0.5], 100).slice(0, 2), ["over 99.9999%", "1.578e-28%"]);
  assert.deepEqual(ask("normal", [0, 1], 10), ["over 99.9999%", "under 1e-8%"]);
  assert.throws(() => ask("poisson", [4], 1e20), /too far from 0/);
});

test("a narrow Weibull law has its sd", () => {
  // From mpmath, at 50 digits.
  near(moments("weibull", [1e5, 1.5])[1], 1.923799583e-5, 1e-11, "the sd");
});
