import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { LAWS } from "../../src/laws/model.js";

// How many separate straight bands the points of a cube form.
function stripes(canvas) {
  const side = canvas.width;
  const { data } = canvas.getContext("2d").getImageData(0, 0, side, side);
  const lit = [];
  for (let i = 0; i < side * side; i++) {
    const [red, green, alpha] = [data[4 * i], data[4 * i + 1], data[4 * i + 3]];
    if (alpha > 200 && green > 2 * red) lit.push([i % side, Math.floor(i / side)]);
  }
  // Slide each row sideways by every slope in turn, and keep the slope that leaves fewest columns.
  const columns = (slope) => new Set(lit.map(([x, y]) => Math.round(x + slope * y)));
  const slopes = Array.from({ length: 81 }, (_, step) => (step - 40) / 200);
  const tightest = slopes.map(columns).reduce((a, b) => (b.size < a.size ? b : a));
  const sorted = [...tightest].sort((a, b) => a - b);
  return sorted.filter((x, index) => index === 0 || x - sorted[index - 1] > 15).length;
}

export const views = {
  async "a typed roll shows its exact odds, and a bad one its fault"(user) {
    await user.open("view=dice");
    await user.fill("dice", " 2D6 ");
    assert.deepEqual((await user.figures("#dice")).slice(0, 2), ["7", "2.4152"]);
    assert.deepEqual((await user.rows("#dice"))[8].slice(0, 4), [
      "10",
      "8.333%",
      "16.67%",
      "91.67%",
    ]);
    await user.fill("dice", "2d6 +");
    assert.match(await user.text("#error"), /character/);
    assert.match(await user.text("#code"), /^There is no code/);
    await user.fill("dice", "10000d1000000000");
    assert.match(await user.text("#error"), /odds/);
    assert.match(await user.text("#code"), /Roll\("10000d1000000000"\)/);
  },

  async "every law can be shown"(user) {
    await user.open("view=laws&draws=1000");
    const pictures = new Set();
    for (const name of Object.keys(LAWS)) {
      await user.choose("law", name);
      assert.equal(await user.text("#error"), "", name);
      pictures.add(await user.picture("#laws canvas"));
    }
    assert.equal(pictures.size, Object.keys(LAWS).length);
  },

  async "critical hits have their odds as text, and labels"(user) {
    await user.open("view=laws");
    const lettering = await user.lettering(() => user.press("Critical hits"));
    for (const label of ["critical hits", "chance"]) assert.ok(lettering.includes(label), label);
    assert.deepEqual((await user.figures("#laws")).slice(0, 2), ["1.75", "1.0665"]);
    const atLeast = (await user.rows("#laws")).map((row) => row[2]);
    assert.deepEqual(atLeast, ["100%", "88.4%", "57.16%", "23.52%", "5.402%", "0.5252%"]);
    await user.page.focus("[name=draws]");
    await user.tabTo("#laws .table");
    assert.ok(await user.page.$('::-p-aria(p[role="slider"])'));
  },

  async "pointing at a small chance shows its digits"(user) {
    await user.open("view=laws&law=binomial&binomial.n=5&binomial.p=0.1");
    const { right, y, height } = await user.box("#laws canvas");
    const lettering = await user.lettering(() => user.page.mouse.move(right - 60, y + height / 2));
    assert.ok(lettering.includes("Exact chance: 0.00001 (0.001%)"), lettering.join());
  },

  async "the chance of any value can be asked"(user) {
    const answer = (section) => user.figures(`${section} .question`);
    await user.open("view=laws&law=geometric&geometric.p=0.01&draws=100");
    await user.retype("value", "100");
    assert.deepEqual(await answer("#laws"), ["63.4%", "36.97%", "0.3697%"]);
    await user.open("view=laws&law=in_disc&value=1&draws=100");
    assert.deepEqual((await user.rows("#laws"))[0].slice(3), ["100%", "0%"]);
    await user.open("view=dice&dice=d1000");
    await user.retype("dice.total", "500");
    assert.deepEqual(await answer("#dice"), ["50%", "50.1%", "0.1%"]);
  },

  async "the low end of a shape has a readable axis"(user) {
    for (const key of [
      "beta.a",
      "beta.b",
      "gamma.shape",
      "chi_square.df",
      "pareto.shape",
      "weibull.shape",
    ]) {
      await user.open(`view=laws&law=${key.split(".")[0]}&draws=1000`);
      const lettering = await user.lettering(() => user.fill(`${key}.slider`, 0));
      const numbers = lettering.filter((it) => /\d$/.test(it) && !it.startsWith("value"));
      assert.ok(
        lettering.some((it) => it.includes("logarithmic scale")),
        key,
      );
      assert.ok(numbers.length > 2 && numbers.every((it) => it.length <= 9), `${key}: ${numbers}`);
    }
  },

  async "boxes take a percentage, infinity and a power"(user) {
    await user.open("view=laws&law=bernoulli&draws=100");
    await user.fill("bernoulli.p", "35%");
    assert.match(await user.text("#code"), /Bernoulli\(0\.35\)/);

    await user.choose("law", "truncated_normal");
    await user.fill("truncated_normal.lo", "0");
    await user.fill("truncated_normal.hi", "inf");
    // The mean of half a normal is the root of 2 / pi.
    assert.match((await user.figures("#laws"))[0], /^0\.7978/);
    assert.match(await user.text("#code"), /0, double\.PositiveInfinity\)/);
    await user.fill("truncated_normal.hi.slider", -3);
    assert.equal(await user.value("truncated_normal.hi"), "0.01");

    await user.open("view=world&x=10^9");
    assert.match(await user.text("#code"), /x0 = 999999968/);
  },

  async "a table keeps its row and its focus when the window is resized"(user) {
    const items = Array.from({ length: 40 }, (_, i) => `item_${i}+7`).join("%0A");
    for (const [view, settings, width] of [
      ["dice", "dice=10d6", 1100],
      ["laws", "law=geometric", 1000],
      ["loot", `loot.after=${items}`, 500],
    ]) {
      await user.open(`view=${view}&${settings}`);
      const selector = `#${view} .table`;
      await user.page.$eval(selector, (it) => (it.focus(), (it.scrollTop = 300)));
      await user.resize(width, 900);
      await user.frame();
      const place = (it) => [Math.round(it.scrollTop), it === document.activeElement];
      assert.deepEqual(await user.page.$eval(selector, place), [300, true], view);
    }
  },

  async "sliders limit each other"(user) {
    for (const [law, name, key, stop] of [
      ["truncated_normal", "lo", "End", "1.99"],
      ["truncated_normal", "hi", "Home", "-0.99"],
      ["hypergeometric", "draws", "End", "52"],
    ]) {
      await user.open(`view=laws&law=${law}`);
      await user.page.focus(`[name="${law}.${name}.slider"]`);
      await user.keys(key);
      assert.equal(await user.value(`${law}.${name}`), stop);
      assert.equal(await user.value(`${law}.${name}.slider`), stop);
      assert.equal(await user.text("#error"), "");
    }
    await user.fill("hypergeometric.draws", 60);
    assert.match(await user.text("#error"), /draws/);
  },

  async "a slider goes on from a typed value beyond its end, and a refused one is marked"(user) {
    await user.open("view=laws&law=binomial");
    await user.fill("binomial.n", 500);
    await user.page.focus('[name="binomial.n.slider"]');
    await user.keys("ArrowLeft");
    assert.equal(await user.value("binomial.n"), "499");
    await user.fill("binomial.p", 2);
    assert.ok(await user.page.$('[name="binomial.p"][aria-invalid="true"]'));
  },

  async "the button shows RANDU's 15 planes, whatever was chosen"(user) {
    await user.open("view=engines&engines.first=pcg32");
    await user.press("Spin");
    await user.until(() => document.querySelector("[name$='.angle']").value > 38);
    await user.press("Show RANDU’s planes");
    await user.frame();
    assert.equal(await user.page.$eval("figure:first-of-type .cube", stripes), 15);
    assert.equal(await user.page.$eval("figure:last-of-type .cube", stripes), 1);
  },

  async "both engines stay beside RANDU's planes, and both are in the code"(user) {
    await user.open("view=engines&engines.first=sfc32&engines.second=randu&engines.angle=0");
    await user.press("Show RANDU’s planes");
    assert.equal(await user.value("engines.first"), "sfc32");
    assert.equal(await user.page.$eval("figure:last-of-type .cube", stripes), 15);
    assert.match(await user.text("#code"), /"sfc32", "randu"/);
    assert.match(await user.text("#output"), /^\d+\n\d+$/);
  },

  async "every engine has a picture that can be seen"(user) {
    await user.open("view=engines");
    const names = await user.page.$$eval("[name$=first] option", (all) =>
      all.map((it) => it.value),
    );
    assert.ok(names.length > 25);
    for (const name of names) {
      await user.choose("engines.first", name);
      assert.ok((await user.ink("figure .bitmap")) > 0.3, `the bitmap of ${name}`);
      if (name.includes("(")) assert.ok((await user.ink("figure .cube")) > 0.018, name);
    }
  },

  async "the dungeon is the example's"(user) {
    await user.open("view=dungeon");
    const lettering = await user.lettering(() => user.fill("seed", 79));
    assert.deepEqual(lettering.filter(Number).sort(), [..."1234567"]);
    const example = ["bindings/js/examples/dungeon.js", "79"];
    const lines = execFileSync(process.execPath, example, { encoding: "utf8" }).match(/^room.*/gm);
    const shown = await user.page.$$eval("#rooms li", (all) => all.map((it) => it.textContent));
    assert.deepEqual(shown, lines);
    assert.match(await user.text("#output"), /^7\n/);
  },
};
