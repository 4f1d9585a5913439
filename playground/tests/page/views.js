import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { LAWS } from "../../src/laws/model.js";
import { AWKWARD } from "../support.js";
import { offerCode } from "./world.js";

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

const chests = (user, selector = "") =>
  user.page.$$eval(`#chests li${selector}`, (all) => all.map((it) => it.textContent));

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

  async "an edit to a loot table shows which chests change"(user, browser) {
    await user.open("view=loot");
    const crowned = await chests(user, ".changed");
    assert.ok(crowned.length > 0 && crowned.every((it) => it.startsWith("crown was ")));
    assert.equal(await user.text("#changed"), `The patch changes ${crowned.length} of 100 chests.`);
    await user.press("Accept the patch");
    const before = await chests(user);
    await user.fill("loot.after", "crown: 5\nsword: 10\nscroll: 15\npotion: 25\ncoins: 50");
    assert.deepEqual(await chests(user), before);
    await user.fill("loot.after", "crown 5\nsword 10\npotion 25\ncoins 50");
    const scrolls = before.filter((name) => name === "scroll");
    assert.deepEqual(
      (await chests(user, ".changed")).map((it) => it.split(" was ")[1]),
      scrolls,
    );

    await user.fill("loot.after", JSON.stringify({ [AWKWARD]: 2.5, ["__proto__"]: 1, bow: 3 }));
    assert.ok((await chests(user)).some((it) => it.startsWith(AWKWARD.normalize())));
    assert.equal((await user.page.$$("img")).length, 1);
    if (browser === "Chromium") await offerCode(user, "loot");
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
