// The manual, as `cargo xtask manual` builds it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { importVite, textOf, withPage } from "../../bindings/js/tools/index.js";

const SITE = "target/manual";

test("every link and picture leads somewhere", () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith(".html"));
  assert.ok(pages.length > 60);
  const broken = pages.flatMap((page) => {
    const address = pathToFileURL(`${SITE}/${page}`);
    const [text = ""] = readFileSync(address, "utf8").match(/<main>.*<\/main>/s) ?? [];
    const links = Array.from(text.matchAll(/ (?:href|src)="(.*?)"/g), ([, link]) => link);
    const leadsSomewhere = (link) => {
      const target = new URL(link, address);
      const id = `id="${decodeURIComponent(target.hash.slice(1))}"`;
      return existsSync(target) && (!target.hash || readFileSync(target, "utf8").includes(id));
    };
    return links.filter((link) => !leadsSomewhere(link)).map((link) => `${page}: ${link}`);
  });
  assert.deepEqual(broken, []);
});

test("a search finds the reference, and a sample keeps its language from page to page", async (t) => {
  const vite = await importVite();
  const preview = { host: "127.0.0.1", port: 0 };
  const server = await vite.preview({ configFile: false, build: { outDir: SITE }, preview });
  t.after(() => server.close());
  const [home] = server.resolvedUrls.local;

  await withPage(`${home}?search=lacunarity`, async (page) => {
    await page.waitForSelector('a[href*="reference/noise.html"][href*="highlight"]');

    const shown = () =>
      page.$$eval("main pre:not([hidden]) > code", (all) => all.map((it) => it.classList[0]));
    await page.goto(`${home}docs/guide/loot.html`);
    assert.deepEqual(await shown(), ["language-csharp", "language-text"]);
    await page.click(".tabs button:nth-child(3)");
    await page.goto(`${home}docs/guide/dice.html`);
    assert.equal(await textOf(page, '.tabs [aria-pressed="true"]'), "GDScript");
    assert.deepEqual(await shown(), ["language-gdscript", "language-text"]);
  });
});
