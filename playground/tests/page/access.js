import assert from "node:assert/strict";
import { readFile, rm, writeFile } from "node:fs/promises";
import { OUT } from "../support.js";

const VIEWS = ["recipe", "world", "dice", "loot", "laws", "engines", "dungeon"];

async function screenshot(user, name) {
  await user.frame();
  await user.until(() => !document.querySelector("[aria-busy=true]"));
  await user.page.screenshot({ path: `${OUT}/${name}.png`, fullPage: name.includes("desktop") });
}

export const access = {
  async "the keyboard reaches a view, a setting and the code"(user) {
    await user.load();
    await user.tabTo("nav button:nth-child(3)");
    await user.keys("Enter");
    await user.tabTo("[name=dice]");
    await user.page.keyboard.type("3d8");
    await user.tabTo("#languages button:nth-child(3)");
    await user.keys(" ");
    await user.tabTo("#copy-code");
    assert.equal(await user.copy("#copy-code"), "Copied.");
    assert.match(
      await user.clipboard(),
      /^extends Node\n[^]*rng\.roll\("3d8"\)\n\tprint\(total\)\n$/,
    );
  },

  async "every control has a name"(user, browser) {
    for (const view of VIEWS) {
      await user.open(`view=${view}`);
      await screenshot(user, `${browser}-desktop-${view}`);
    }
    const unnamed = await user.page.$$eval("input, select, textarea", (all) =>
      all.filter((it) => !it.ariaLabel && !it.labels[0]?.textContent).map((it) => it.name),
    );
    assert.deepEqual(unnamed, []);
  },

  async "on a phone, the picture is in sight of each control"(user, browser) {
    await user.resize(340, 700);
    for (const view of VIEWS) {
      await user.open(`view=${view}&seed=${"W".repeat(250)}`);
      await screenshot(user, `${browser}-phone-${view}`);
      assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= 340), view);
      const hidden = await user.page.$eval(`#${view}`, (section) =>
        [...section.querySelectorAll("input, select, textarea")]
          .filter((control) => control.checkVisibility())
          .filter((control) => {
            control.scrollIntoView({ block: "end" });
            const own = control.getBoundingClientRect();
            const picture = section.querySelector(".picture").getBoundingClientRect();
            return picture.top < -1 || picture.bottom > own.top + 1;
          })
          .map((control) => control.name),
      );
      assert.deepEqual(hidden, []);
    }
  },

  async "on a phone, the whole seed stays in sight after its link is copied"(user) {
    await user.resize(390, 800);
    await user.open("view=dungeon");
    await user.press("New seed");
    for (const seed of [await user.value("seed"), 2n ** 64n - 1n]) {
      await user.fill("seed", seed);
      assert.equal(await user.copy("#copy-link"), "Copied.");
      assert.ok(
        await user.page.$eval("#seed", (box) => box.scrollWidth <= box.clientWidth),
        `${seed}`,
      );
    }
  },

  async "the page links to the licences of the code that it holds"(user) {
    const notices = await user.page.$eval("footer a", async ({ href }) =>
      (await fetch(href)).text(),
    );
    for (const name of ["@codemirror/view", "chart.js", "fflate"]) {
      assert.match(notices, new RegExp(`^## ${name} .*\\s+(The )?MIT License`, "m"));
    }
    assert.ok(notices.includes(await readFile("THIRD-PARTY-NOTICES.txt", "utf8")));
  },

  async "a script that does not start leaves a message, and no empty controls"(user, browser) {
    const broken = `target/playground/${browser}.html`;
    const html = await readFile("target/playground/index.html", "utf8");
    await writeFile(broken, html.replace(/<script.*?<\/script>/, ""));
    await user.page.goto(`${user.home}${browser}.html`).finally(() => rm(broken));
    await user.page.waitForSelector("#not-started", { visible: true });
    const shown = (all) => all.filter((it) => it.checkVisibility()).length;
    assert.equal(await user.page.$$eval("button, input, canvas", shown), 0);

    await user.load();
    assert.equal(await user.page.$$eval("#not-started", shown), 0);
  },
};
