// Drives the built page. It leaves screenshots, and the code that the page shows, in target/playground-test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import { importVite, withPage } from "../../bindings/js/tools/index.js";

const OUT = "target/playground-test";
mkdirSync(OUT, { recursive: true });

const AWKWARD = `<img src=x onerror=alert(1)></code>"'\`\${x}{0}%s \\n ??/ ???) #&=+%41 é1e\u0301 🎲\u2028\u202e\x007\\`;

async function visit(use, options) {
  const vite = await importVite();
  const server = await vite.preview({
    configFile: "playground/vite.config.js",
    preview: { port: 0 },
  });
  try {
    const viewport = { width: 1200, height: 900 };
    await withPage(server.resolvedUrls.local[0], use, {
      viewport,
      reducedMotion: "reduce",
      ...options,
    });
  } finally {
    await server.close();
  }
}

const figure = async (page, id) => Number(await page.textContent(id));
const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

// How many separate straight bands the points of a cube form.
const stripes = (canvas) =>
  canvas.evaluate((element) => {
    const side = element.width;
    const { data } = element.getContext("2d").getImageData(0, 0, side, side);
    const lit = [];
    for (let i = 0; i < side * side; i++) {
      const [red, green, , alpha] = data.subarray(4 * i);
      if (alpha > 200 && green > 2 * red) lit.push([i % side, Math.floor(i / side)]);
    }
    // Slide each row sideways by every slope in turn, and keep the slope that leaves fewest columns.
    const columns = (slope) => new Set(lit.map(([x, y]) => Math.round(x + slope * y)));
    const slopes = Array.from({ length: 81 }, (_, step) => (step - 40) / 200);
    const tightest = slopes.map(columns).reduce((a, b) => (b.size < a.size ? b : a));
    const sorted = [...tightest].sort((a, b) => a - b);
    return sorted.filter((x, index) => index === 0 || x - sorted[index - 1] > 15).length;
  });

test("on a desktop", (t) =>
  visit(async (page) => {
    await page.screenshot({ path: `${OUT}/desktop.png`, fullPage: true });

    await t.test("each preset has its law's mean and sd", async () => {
      for (const [name, mean, sd] of [
        ["Critical hits", 1.75, Math.sqrt(5 * 0.35 * 0.65)],
        ["Coffee shop", 30, Math.sqrt(30)],
        ["Heights", 170, 8],
      ]) {
        await page.getByRole("button", { name }).click();
        near(await figure(page, "#mean"), mean, sd / 20);
        near(await figure(page, "#sd"), sd, sd / 20);
      }
    });

    await t.test("a slider redraws the chart, and a refusal is explained", async () => {
      const before = await picture(page.locator("#histogram"));
      await page.selectOption("#law", "truncated normal");
      assert.notEqual(await picture(page.locator("#histogram")), before);
      await page.getByRole("slider", { name: "lo" }).fill("5");
      assert.match(await page.textContent("#law-error"), /hi must be at least lo/);
      await page.getByRole("slider", { name: "lo" }).fill("2");
      assert.equal(await page.textContent("#law-error"), "");
      near(await figure(page, "#mean"), 2.2, 0.05);
    });

    await t.test("RANDU shows 15 planes, and sfc32 none", async () => {
      assert.equal(await stripes(page.locator(".cube").first()), 15);
      assert.equal(await stripes(page.locator(".cube").last()), 1);
    });

    await t.test("every engine can be shown", async () => {
      const choice = page.locator(".engine select").last();
      const pictures = new Set();
      for (const engine of await choice.locator("option").allTextContents()) {
        await choice.selectOption(engine);
        pictures.add(await picture(page.locator(".cube").last()));
      }
      assert.ok(pictures.size > 20);
    });

    await t.test("the dungeon is the example's", async () => {
      await page.fill("#seed", "42");
      const example = ["bindings/js/examples/dungeon.js", "42"];
      const lines = execFileSync(process.execPath, example, { encoding: "utf8" }).match(
        /^room.*/gm,
      );
      assert.deepEqual(await page.locator("#rooms li").allTextContents(), lines);
      assert.match(await page.textContent("#printed"), new RegExp(`^${lines.length} `));
    });

    await t.test("a refused seed is explained, and the last world stays", async () => {
      await page.fill("#seed", " ");
      assert.match(await page.textContent("#seed-error"), /empty/);
      assert.equal(await page.textContent("#seed-shown"), "42");
      await page.evaluate(() => (location.hash = "seed="));
      await page.reload();
      assert.match(await page.textContent("#seed-error"), /empty/);
      assert.equal(await page.textContent("#seed-shown"), "Moria");
    });

    await t.test("a seed stays text in the page, the address and the code", async () => {
      const images = await page.locator("img").count();
      await page.evaluate((seed) => {
        const box = document.querySelector("#seed");
        box.value = seed;
        box.dispatchEvent(new Event("input"));
      }, AWKWARD);
      const rooms = await page.textContent("#rooms");
      assert.equal(await page.getAttribute("#share", "href"), page.url());
      await page.reload();
      assert.equal(await page.inputValue("#seed"), AWKWARD);
      assert.equal(await page.textContent("#seed-shown"), AWKWARD);
      assert.equal(await page.textContent("#rooms"), rooms);
      assert.equal(await page.locator("img").count(), images);

      // `cargo xtask test playground` goes on to build and run these.
      const files = {
        JavaScript: "js",
        Python: "py",
        "C#": "cs",
        "C++": "cpp",
        C: "c",
        Rust: "rs",
      };
      for (const [language, extension] of Object.entries(files)) {
        await page.locator("#languages").getByText(language, { exact: true }).click();
        writeFileSync(`${OUT}/snippet.${extension}`, `${await page.textContent("#code")}\n`);
      }
      writeFileSync(`${OUT}/printed.txt`, await page.textContent("#printed"));
    });
  }));

test("by keyboard", () =>
  visit(
    async (page) => {
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      async function tabTo(selector) {
        for (let presses = 0; presses < 12; presses++) {
          await press("Tab");
          if (await page.locator(`${selector}:focus`).count()) return;
        }
        assert.fail(`Tab does not reach ${selector}`);
      }
      const cube = page.locator(".cube").first();

      await tabTo("#seed");
      await page.keyboard.type("keys");
      assert.equal(await page.textContent("#seed-shown"), "keys");
      await tabTo("#presets button");
      await press("Enter");
      await tabTo("#sliders input");
      await press("End");
      near(await figure(page, "#mean"), 35, 0.3);

      await tabTo("#spin");
      const still = await picture(cube);
      await press("Space");
      await page.waitForFunction(() => document.querySelector("#angle").valueAsNumber > 38);
      await press("Space");
      assert.notEqual(await picture(cube), still);
      await tabTo("#edge-on");
      await press("Enter");
      assert.equal(await picture(cube), still);

      await tabTo("#copy-link");
      await press("Enter");
      await page.getByText("Copied.").waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
      await tabTo("#languages input");
      await press("ArrowRight");
      assert.match(await page.textContent("#code"), /^from sameseed import/);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("on a phone, nothing is wider than the screen", () =>
  visit(
    async (page) => {
      await page.getByRole("button", { name: "Critical hits" }).click();
      await page.screenshot({ path: `${OUT}/phone.png`, fullPage: true });
      await page.fill("#seed", "W".repeat(200));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    },
    { viewport: { width: 340, height: 700 }, hasTouch: true },
  ));
