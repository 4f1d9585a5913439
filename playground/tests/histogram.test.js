import assert from "node:assert/strict";
import test from "node:test";
import { Rng } from "sameseed";
import { histogram } from "../src/histogram.js";
import { LAWS } from "../src/laws.js";

for (const [name, law] of Object.entries(LAWS)) {
  test(`the bars of the ${name} law follow its exact odds`, () => {
    const [rng, parameters] = [new Rng(1), law.sliders.map((slider) => slider.at(-1))];
    const draws = new Float64Array(100_000).map(() => law.draw(rng, ...parameters));
    const { bars, exact } = histogram(law, parameters, draws);
    const peak = Math.max(...exact.map(({ y }) => y));
    for (const { x, y } of bars) assert.ok(Math.abs(y - law.exact(x, ...parameters)) < 0.05 * peak);
  });
}
