// Drives the built page in each browser. It leaves screenshots in target/playground-test.

import test from "node:test";
import { BROWSERS, importVite, withPage } from "../../bindings/js/tools/index.js";
import { access } from "./page/access.js";
import { loot } from "./page/loot.js";
import { recipe } from "./page/recipe.js";
import { sharing } from "./page/sharing.js";
import { views } from "./page/views.js";
import { world } from "./page/world.js";
import { User } from "./user.js";

async function drive(browser, t) {
  const vite = await importVite();
  const config = { configFile: "playground/vite.config.js", preview: { port: 0 } };
  const server = await vite.preview(config);
  t.after(() => server.close());

  async function visit(page) {
    const user = new User(page);
    if (browser === "Chromium") {
      const permissions = ["clipboard-read", "clipboard-sanitized-write"];
      await page.browserContext().overridePermissions(user.home, permissions);
    }
    for (const [name, check] of Object.entries({
      ...recipe,
      ...world,
      ...views,
      ...loot,
      ...sharing,
      ...access,
    })) {
      await user.resize(1280, 900);
      await t.test(name, () => check(user, browser));
    }
  }
  await withPage(server.resolvedUrls.local[0], visit, browser);
}

test("the page", { concurrency: true }, (t) =>
  Promise.all(
    BROWSERS.map((name) => t.test(`in ${name}`, { concurrency: 1 }, (t) => drive(name, t))),
  ),
);
