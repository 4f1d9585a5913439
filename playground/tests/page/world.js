import assert from "node:assert/strict";
import { LANGUAGES } from "../../src/code/languages.js";
import { AWKWARD, offer } from "../support.js";

const MAP = "#world canvas";

/** Some settings in the address, and the first row of the chunk that version 0.2 showed for them. */
const LINK_OF_0_2 = "seed=Bree&noise.size=25&noise.sea=0.4&scatter.kept=0.9&x=300&y=-70&zoom=2";
const ROW_OF_0_2 = "......~~~~~~~~~~~~~~~~~~::::::::::::::::T::::::::T::::::::::~~~~";

const place = (user) =>
  Promise.all(["x", "y", "zoom"].map(async (key) => +(await user.value(key))));

export async function offerCode(user, name, adapt = (code) => code) {
  for (const language of Object.keys(LANGUAGES)) {
    await user.press(language);
    offer(name, language, adapt(await user.text("#code")), await user.text("#output"));
  }
}

export const world = {
  async "each control redraws the world and its code"(user) {
    // A small map is quicker to draw.
    await user.resize(500, 600);
    await user.open("view=world");
    const [pictures, codes] = [new Set(), new Set()];
    const look = async () => {
      pictures.add(await user.picture(MAP));
      codes.add(await user.text("#code"));
    };
    await look();
    const sliders = await user.page.$$eval("#world [type=range]", (all) =>
      all.map(({ name, valueAsNumber, step }) => [name, valueAsNumber + 3 * step]),
    );
    for (const [name, value] of sliders) await user.fill(name, value).then(look);
    await user.choose("noise.kind", "simplex").then(look);
    await user.choose("noise.fold", "ridged").then(look);
    await user.choose("picture", "noise").then(look);
    await user.choose("picture", "cells").then(look);
    assert.equal(sliders.length, 11);
    assert.equal(pictures.size, 16);
    // The zoom and the picture are not in the code.
    assert.equal(codes.size, 13);
  },

  async "the map follows a drag, zooms about the pointer, and moves by keys"(user) {
    await user.open("zoom=1");
    const { x, y, width, height } = await user.box(MAP);
    const [across, down] = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const { mouse } = user.page;
    await mouse.move(across, down);
    await mouse.down();
    await mouse.move(across + 100, down - 40, { steps: 4 });
    await mouse.up();
    assert.deepEqual(await place(user), [-50, 20, 1]);

    await mouse.wheel({ deltaY: -400 });
    await user.until(() => document.querySelector("[name=zoom]").value > 1);
    const [newX, newY, zoom] = await place(user);
    const pointedAt = [newX + 100 / 2 ** zoom, newY - 40 / 2 ** zoom];
    assert.ok(Math.hypot(...pointedAt) < 0.5, `the pointer is now on ${pointedAt}`);

    await user.open("zoom=1");
    await user.page.focus(MAP);
    await user.keys("ArrowRight", "ArrowUp", "+");
    assert.deepEqual(await place(user), [30, -30, 1.5]);
  },

  async "the framed chunk is the one that the code makes, even at 10^9"(user, browser) {
    await user.open("zoom=3&scatter.kept=0.5&noise.kind=perlin&noise.size=20&noise.fold=billow");
    await user.fill("seed", AWKWARD);
    await user.press("Jump to 10⁹");
    await user.fill("y", -1e9);
    assert.deepEqual(await place(user), [1e9, -1e9, 3]);
    await user.picture(MAP);
    const tiles = (await user.text("#output")).split("\n").map((row) => [...row]);
    for (const tile of "~T") assert.ok(tiles.flat().includes(tile), `there is no ${tile}`);

    const isBlue = await user.page.$eval(MAP, (canvas) => {
      const [left, top] = [canvas.width / 2 - 32 * 8, canvas.height / 2 - 12 * 8].map(Math.floor);
      const { data } = canvas.getContext("2d").getImageData(left, top, 64 * 8, 24 * 8);
      const at = (row, column) => 4 * 8 * (row * 64 * 8 + column);
      return Array.from({ length: 24 }, (_, row) =>
        Array.from({ length: 64 }, (_, i) => data[at(row, i) + 2] > data[at(row, i) + 1] + 20),
      );
    });
    const inside = (rows) => rows.slice(1).flatMap((row) => row.slice(1));
    const blue = inside(isBlue);
    const wrong = inside(tiles).filter((tile, i) => (tile === "~") !== blue[i]);
    // A tree can overhang the sea, and a pixel on the coast is a blend.
    assert.ok(wrong.length < 0.04 * blue.length, `${wrong.length} tiles differ from the picture`);
    if (browser === "Chromium") await offerCode(user, "world");
  },

  async "a slider stops before the library would refuse"(user) {
    await user.open("noise.lacunarity=5");
    await user.fill("noise.octaves.slider", 16);
    assert.equal(await user.value("noise.octaves"), "13");
    assert.equal(await user.text("#error"), "");
  },

  async "a link from version 0.2 opens the world, with or without the name of its view"(user) {
    for (const address of [`view=world&${LINK_OF_0_2}`, LINK_OF_0_2]) {
      await user.open("view=dice");
      await user.open(address);
      assert.equal(await user.text("nav [aria-pressed=true]"), "World");
      assert.equal((await user.text("#output")).split("\n")[0], ROW_OF_0_2);
    }
  },

  async "a world with periods repeats, in the picture and in the code"(user, browser) {
    await user.open("period_x=256&period_y=320&zoom=1&noise.sea=0.2");
    const look = async () => [await user.picture(MAP), await user.text("#output")];
    const first = await look();
    await user.fill("x", 256);
    await user.fill("y", -640);
    assert.deepEqual(await look(), first);
    if (browser === "Chromium") await offerCode(user, "wrapped");
    await user.fill("period_x", 10);
    assert.match(await user.text("#error"), /^Noise: period_x/);
  },

  async "a jump stops where fine noise ends, and says how to go further"(user) {
    await user.open("noise.octaves=16&noise.lacunarity=3.2&zoom=-6");
    await user.press("Jump to 10⁹");
    const [x, y] = await place(user);
    const edge = (60 / 3.2 ** 15) * 2 ** 48;
    assert.ok(x === y && x < edge && x > edge - 100, `it is at ${x}, ${y}`);
    assert.match(await user.text("#world .hint"), /ends here, 447,[\d,]+ from .* fewer octaves/);
    await user.picture(MAP);
    assert.equal(await user.text("#error"), "");
    await user.fill("x", 1e9);
    assert.match(await user.text("#error"), /^x is 1,000,000,000, but .* fewer octaves/);
  },

  async "the map stops at its edge, and comes back from beyond it"(user) {
    await user.open("x=1e11&zoom=0");
    await user.page.focus(MAP);
    await user.keys("ArrowRight", "ArrowDown");
    assert.deepEqual(await place(user), [1e11, 60, 0]);
    assert.match(await user.text("#world .hint"), /^The map ends here/);
    await user.keys("ArrowLeft");
    assert.deepEqual(await place(user), [1e11 - 60, 60, 0]);

    await user.fill("x", 2e11);
    assert.match(await user.text("#error"), /the map ends 100,000,000,000 from the origin/);
    await user.keys("ArrowLeft");
    assert.deepEqual([await place(user), await user.text("#error")], [[1e11, 60, 0], ""]);
  },
};
