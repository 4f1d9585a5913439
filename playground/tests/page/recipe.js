import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";
import { AWKWARD, OUT } from "../support.js";
import { offerCode } from "./world.js";

const MAP = "#recipe .map canvas";
const GALLERY = "examples/recipes";

/** Each place has a colour of its own. */
const CUBE = "color = 65536 * (floor(x) % 256) + 256 * (floor(y) % 256) + floor(z) % 256";

/** It has 8,192 noises, so one rough tile takes many seconds. */
const SLOW = [
  'f0(a) = noise("slow", a, y, x, size=10, octaves=16, warp=3, kind="simplex")',
  ...Array.from({ length: 13 }, (_, i) => `f${i + 1}(a) = f${i}(a * 1.01) + f${i}(a - ${i + 1})`),
  "slow = f13(x)",
].join("\n");

const packed = (text) => deflateRawSync(text).toString("base64url");

async function drawn(user) {
  await user.frame();
  await user.until(
    () => !document.querySelector("#recipe[aria-busy=true], #recipe [aria-busy=true]"),
  );
}

async function open(user, text, more = "recipe.zoom=0") {
  await user.open(`view=recipe&${more}&recipe=${packed(text)}`);
  await drawn(user);
}

const picture = (user) => drawn(user).then(() => user.picture(MAP));

const inEditor = (user, selector) =>
  user.page.$eval(
    "#editor",
    (host, it) => Array.from(host.shadowRoot.querySelectorAll(it), (node) => node.textContent),
    selector,
  );

/** The editor holds only the lines in sight, so this is for short recipes. */
const lines = (user) => inEditor(user, ".cm-line");

/** Clicks below the last line, which puts the cursor at its end. */
async function typeAtEnd(user, text) {
  const { right, bottom } = await user.box("#editor");
  await user.page.mouse.click(Math.round(right - 30), Math.round(bottom - 30));
  await user.page.keyboard.type(text);
}

/** The red, green and blue of the pixel that is so far from the centre of the map. */
const pixel = (user, right = 0, down = 0) =>
  user.page.$eval(
    MAP,
    (canvas, right, down) => {
      const [x, y] = [(canvas.width >> 1) + right, (canvas.height >> 1) + down];
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
    },
    right,
    down,
  );

const pixelsOfColor = (user, color) =>
  user.page.$eval(
    MAP,
    (canvas, color) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((_, i) => i % 4 === 0 && color.every((it, j) => data[i + j] === it))
        .length;
    },
    color,
  );

const legend = (user) => user.page.$$eval("#legend li", (all) => all.map((it) => it.textContent));

/** The name and the text of the file that the button saves. */
async function download(user) {
  await user.page.evaluate(() => {
    const { createObjectURL } = URL;
    let blob;
    URL.createObjectURL = (it) => createObjectURL((blob = it));
    HTMLAnchorElement.prototype.click = function () {
      URL.createObjectURL = createObjectURL;
      window.saved = blob.text().then((text) => [this.download, text]);
    };
  });
  // By keyboard, since the button moves when a worker's answer makes the list of values taller.
  await user.page.focus("#download");
  await user.keys("Enter");
  return user.page.evaluate(() => window.saved);
}

export const recipe = {
  async "the recipe comes first, and each file of the gallery is one click away"(user) {
    await user.load();
    const file = (name) => readFileSync(`${GALLERY}/${name}`, "utf8");
    assert.deepEqual(await download(user), ["world.recipe", file("continents.recipe")]);
    for (const name of readdirSync(GALLERY)) {
      await user.press(name[0].toUpperCase() + name.slice(1).replace(".recipe", ""));
      assert.equal((await download(user))[1], file(name));
      const { names } = new Recipe(new Rng(1), file(name));
      const offers = (names) =>
        Array.from(
          document.querySelector("[name='recipe.show']").options,
          (it) => it.value,
        ).join() === `,${names}`;
      await user.until(offers, names);
    }
    await user.press("Caves");
    assert.equal(await user.value("recipe.axes"), "x right, y up");
    await drawn(user);
    const [sky, lava] = [await pixel(user, 0, -230), await pixel(user, 0, 240)];
    assert.ok(sky[2] > sky[0] && lava[0] > lava[2], `the top is ${sky}, and the bottom ${lava}`);
  },

  async "the map has the colours and the light of the tool's picture"(user) {
    const cobbles = readFileSync(`${GALLERY}/cobbles.recipe`, "utf8");
    await open(user, cobbles, "recipe.zoom=0&recipe.x=160&recipe.y=160");
    const png = readFileSync("docs/images/recipes/cobbles.png", "base64");
    const worst = await user.page.$eval(
      MAP,
      async (canvas, png) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
        await image.decode();
        const tools = new OffscreenCanvas(320, 320).getContext("2d");
        tools.drawImage(image, 0, 0);
        const [left, top] = [(canvas.width >> 1) - 160, (canvas.height >> 1) - 160];
        const ours = canvas.getContext("2d").getImageData(left, top, 320, 320).data;
        const { data } = tools.getImageData(0, 0, 320, 320);
        return data.reduce((most, byte, i) => Math.max(most, Math.abs(byte - ours[i])), 0);
      },
      png,
    );
    assert.ok(worst <= 1, `a channel differs by ${worst}`);
  },

  async "typing redraws the map, and a mistake is marked and keeps the picture"(user) {
    await open(user, "# 🎲\ncolor = 0x102030");
    await typeAtEnd(user, " + 5");
    const good = await picture(user);
    assert.deepEqual(await pixel(user), [0x10, 0x20, 0x35]);

    await user.page.keyboard.type(' + random("🎲", x, y) * seaa ');
    assert.equal(
      await picture(user).then(() => user.text("#error")),
      "line 2, column 44: nothing is called 'seaa'",
    );
    assert.deepEqual(await inEditor(user, ".cm-line:nth-child(2) .cm-lintRange-error"), ["seaa"]);
    assert.match(await user.text("#code"), /^There is no code: line 2/);

    await user.page.keyboard.type("\nseaa = 0");
    assert.equal(await picture(user), good);
    assert.equal(await user.text("#error"), "");
    assert.deepEqual(await inEditor(user, ".cm-lintRange-error, .cm-lint-marker"), []);
  },

  async "the last good map can still be moved while the text has a mistake"(user) {
    await open(user, CUBE);
    const good = await picture(user);
    await open(user, `${CUBE} +`);
    assert.match(await user.text("#error"), /^line 1, column/);
    assert.equal(await picture(user), good);
    await user.page.focus(MAP);
    await user.keys("ArrowRight");
    await drawn(user);
    assert.deepEqual(await pixel(user), [60, 0, 0]);
  },

  async "the editor completes functions, options and the recipe's own names"(user) {
    await open(user, "mountains = 2\nheight = ");
    await typeAtEnd(user, "");
    for (const [typed, offer] of [
      ["mount", "mountains"],
      [" * noi", "noise"],
      ['("a", x, y, size=9, lacu', "lacunarity="],
    ]) {
      await user.page.keyboard.type(typed);
      const chosen =
        "ul:not(.cm-tooltip-autocomplete-disabled *) [aria-selected] .cm-completionLabel";
      await user.until(
        (chosen, offer) =>
          document.querySelector("#editor").shadowRoot.querySelector(chosen)?.textContent === offer,
        chosen,
        offer,
      );
      await (await user.page.$("#editor >>> li[aria-selected]")).click();
    }
    await user.page.keyboard.type("2) + x\nb = 1");
    assert.deepEqual((await lines(user)).slice(1), [
      'height = mountains * noise("a", x, y, size=9, lacunarity=2) + x',
      "b = 1",
    ]);
  },

  async "each plain number has a slider, which rewrites only that number"(user) {
    const text = ["blue = 40  # 40", "part=0.5", "paint = 0x100000", "color = paint + blue * part"];
    await open(user, text.join("\n"));
    for (const value of [9, 100, 80]) await user.fill("number.blue", value);
    await user.fill("number.part", 1);
    await user.fill("number.paint", "#20ff00");
    assert.deepEqual(await lines(user), [
      "blue = 80  # 40",
      "part=1.0",
      "paint = 0x20ff00",
      text[3],
    ]);
    await drawn(user);
    assert.deepEqual(await pixel(user), [0x20, 0xff, 80]);
    assert.equal(await user.page.$eval("[name='number.blue']", (it) => it.max), "100");

    for (let steps = 0; steps < 3; steps++) await user.back();
    assert.deepEqual([await lines(user), await user.value("number.blue")], [text, "40"]);
  },

  async "a volume is shown by slices, along any axes, and follows a drag"(user) {
    await open(user, CUBE, "recipe.zoom=0&recipe.x=50&recipe.y=100&recipe.z=150");
    for (const [axes, color] of [
      ["x right, y down", [53, 107, 150]],
      ["x right, z down", [53, 100, 157]],
      ["z right, y up", [50, 93, 153]],
      ["x right, y up", [53, 93, 150]],
    ]) {
      await user.choose("recipe.axes", axes);
      await drawn(user);
      assert.deepEqual(await pixel(user, 3, 7), color, axes);
    }
    const sliders = await user.page.$$eval("#coordinates [type=range]", (all) =>
      all.filter((it) => it.checkVisibility()).map((it) => it.name),
    );
    assert.deepEqual(sliders, ["recipe.z.slider"]);
    await user.fill("recipe.z.slider", 20);
    await user.page.focus(MAP);
    await user.keys("ArrowUp");
    await drawn(user);
    assert.deepEqual(await pixel(user), [50, 160, 20]);
  },

  async "a field is shown alone in greys, and pointing reads off every field"(user) {
    const text = 'color = 65536 * 255\nband = clamp(x, -50, 50)\nhills = noise("h", x, y, size=30)';
    await open(user, text);
    await user.choose("recipe.show", "band");
    await drawn(user);
    const greys = await Promise.all([-60, 30, 60].map((right) => pixel(user, right)));
    assert.deepEqual(greys, [Array(3).fill(0), Array(3).fill(204), Array(3).fill(255)]);
    assert.deepEqual(await legend(user), ["band-5050"]);

    const { x, y, width, height } = await user.box(MAP);
    await user.page.mouse.move(Math.round(x + width / 2) + 30, Math.round(y + height / 2) - 20);
    await user.until(() => document.querySelector("#pointed").textContent !== "x 0  y 0  z 0");
    const point = (await user.text("#pointed")).match(/-?\d+/g).map(Number);
    assert.ok(Math.hypot(point[0] - 30, point[1] + 20, point[2]) < 1.5, String(point));
    const hills = new Recipe(new Rng("Moria"), text).at("hills", ...point);
    const expected = ["0xff0000", point[0], Number(hills.toPrecision(5))].map(String);
    assert.deepEqual(await user.figures("#values"), expected);

    await open(user, text, "recipe.show=gone");
    assert.match(await user.text("#recipe .hint"), /^No field is called “gone”/);
    assert.deepEqual(await pixel(user), [255, 0, 0]);
  },

  async "each scatter has its own mark, and a sparse one stays visible from afar"(user) {
    const text = `color = 0xffffff
      grass = scatter("grass", radius=7, keep=0.2)
      gold = scatter("gold", radius=40, keep=0.002)`;
    const [green, red] = [
      [0x1c, 0x4a, 0x2c],
      [0xc8, 0x30, 0x28],
    ];
    await open(user, text);
    assert.deepEqual(await legend(user), ["grass", "gold"]);
    assert.ok((await pixelsOfColor(user, green)) > 1000);
    const marks = await user.page.$$eval("#legend canvas", (all) =>
      all.map((it) => it.toDataURL()),
    );
    assert.equal(new Set(marks).size, 2);

    await open(user, text, "recipe.zoom=-4");
    assert.deepEqual(await legend(user), ["grass(zoom in to see them)", "gold"]);
    const { width, height } = await user.box(MAP);
    const corners = [-width, -height, width, height].map((pixels) => 8 * pixels);
    const count = new Recipe(new Rng("Moria"), text).within("gold", ...corners).length / 3;
    const each = (await pixelsOfColor(user, red)) / count;
    assert.ok(count > 20 && each > 25 && each < 60, `${count} marks have ${each} pixels each`);
  },

  async "a slow recipe leaves the page free, and is stopped when the text changes"(user) {
    await open(user, "color = 7");
    await user.page.evaluate(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        window.hasStopped = true;
        terminate.call(this);
      };
    });
    await user.open(`view=recipe&recipe=${packed(SLOW)}`);
    await user.until(() => document.querySelector("#featured").textContent.startsWith("slow"));
    await typeAtEnd(user, " # Still here");
    assert.equal((await lines(user)).at(-1), "slow = f13(x) # Still here");
    assert.ok(await user.page.$(`${MAP}[aria-busy=true]`));
    assert.deepEqual(await pixel(user), [0, 0, 7]);

    await open(user, "color = 9");
    assert.deepEqual(await pixel(user), [0, 0, 9]);
    assert.ok(await user.page.evaluate(() => window.hasStopped));
  },

  async "a link, the file and the code carry the recipe, and text stays text"(user, browser) {
    const text = `# ${AWKWARD}
      __proto__ = 90 * noise("<img src=x>é🎲", x, y, size=20)
      constructor = scatter("</code>", radius=5)\n`;
    await open(user, text, "recipe.x=-1e10&recipe.y=5.5&recipe.zoom=1");
    await user.fill("seed", AWKWARD);
    const before = await picture(user);
    assert.equal(await user.copy("#copy-link"), "Copied.");
    const address = new URL(await user.clipboard()).hash.slice(1);
    const carried = Buffer.from(new URLSearchParams(address).get("recipe"), "base64url");
    assert.equal(String(inflateRawSync(carried)), text);

    await user.load(address);
    assert.equal(await picture(user), before);
    assert.deepEqual(
      [(await user.page.$$("img")).length, await inEditor(user, "img[src]")],
      [1, []],
    );
    const [name, saved] = await download(user);
    assert.equal(saved, text);

    await user.until(() => document.querySelector("#output").textContent !== "…");
    const fingerprint = new Recipe(new Rng(AWKWARD), text).fingerprint();
    const output = new RegExp(`^fingerprint ${fingerprint}\n__proto__ [-.\\d]+\nconstructor [1-9]`);
    assert.match(await user.text("#output"), output);
    if (browser !== "Chromium") return;
    // The programs run in other folders, so they are given the file's whole path.
    const path = resolve(OUT, name);
    writeFileSync(path, saved);
    await offerCode(user, "recipe", (code) =>
      code.replace(new RegExp(`"(res://)?${name}"`), () => JSON.stringify(path)),
    );
  },

  async "a link that is cut short, too long or off the map says so"(user) {
    const whole = packed(readFileSync(`${GALLERY}/planet.recipe`));
    for (const [settings, cause] of [
      [`recipe=${whole.slice(0, -40)}`, /cut short or damaged/],
      ["recipe=height+%3D+1", /cut short or damaged/],
      [`recipe=${packed("#".repeat(2 ** 20 + 1))}`, /too long/],
      ["recipe=", /the recipe is empty/],
      [`recipe=${packed("a = 1")}&recipe.z=2e11`, /^z is 200,000,000,000, but the map ends/],
    ]) {
      await user.open(`view=recipe&${settings}`);
      await drawn(user);
      assert.match(await user.text("#error"), cause);
    }
  },
};
