import assert from "node:assert/strict";
import { AWKWARD, OUT } from "../support.js";
import { offerCode } from "./world.js";

const SHEET = "Item\tPercent\nGold\t50\nPotion\t30\nSword\t20\nGrand Total:\t100";

/** Each chest's whole text, less its number. */
const chests = (user, selector = "") =>
  user.page.$$eval(`#chests li${selector}`, (all) =>
    all.map((it) => it.title.replace(/^.*?: /, "")),
  );

const chances = async (user) => (await user.rows("#loot")).map((row) => `${row[0]} ${row[2]}`);

const isDisabled = (user, label) =>
  user.page.$eval(`::-p-xpath(//button[.="${label}"])`, (button) => button.disabled);

export const loot = {
  async "an edit to a loot table shows which chests change"(user, browser) {
    await user.open("view=loot");
    const crowned = await chests(user, ".changed");
    assert.ok(crowned.length > 0 && crowned.every((it) => it.startsWith("crown, was ")));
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

  async "a first paste is the table, and its total is no item after an edit"(user) {
    await user.open("view=loot");
    await user.page.$eval("[name='loot.after']", (box) => (box.focus(), box.select()));
    await user.paste(SHEET);
    assert.deepEqual(await chances(user), ["Gold 50%", "Potion 30%", "Sword 20%"]);
    assert.deepEqual(await chests(user, ".changed"), []);
    assert.match(await user.text("#loot .reading"), /“Grand Total:” on line 5 is a total/);

    await user.page.keyboard.type("\nCrown 5");
    const changed = await chests(user, ".changed");
    assert.ok(changed.length > 0 && changed.length < 12);
    assert.ok(changed.every((it) => it.startsWith("Crown, was")));
  },

  async "a weight in doubt is a question, and cannot be accepted"(user) {
    await user.open("view=loot");
    await user.fill("loot.after", "Gold\t1.000\nSword\t250");
    assert.match(await user.text("#error"), /“1\.000” on line 1 may mean 1000 or 1/);
    assert.ok(await isDisabled(user, "Accept the patch"));
    await user.fill("loot.after", "Gold\t1000\nSword\t250");
    assert.deepEqual(await chances(user), ["Gold 80%", "Sword 20%"]);
    assert.ok(!(await isDisabled(user, "Accept the patch")));
  },

  async "headings, decimal commas, numbered names and lists of objects are read"(user) {
    for (const text of [
      "Name;Gewicht\nitem_01;97,5%\nCrown 2,5%",
      "item,drop_rate\nitem_01,97.5\nCrown,2.5",
      '[{"name": "item_01", "weight": 97.5}, {"name": "Crown", "weight": 2.5}]',
    ]) {
      await user.open("view=loot");
      await user.fill("loot.after", text);
      assert.deepEqual(await chances(user), ["item_01 97.5%", "Crown 2.5%"], text);
    }
  },

  async "on a phone, chests with long names can be told apart"(user, browser) {
    await user.resize(390, 800);
    await user.open("view=loot");
    const names = ["Potion of Healing", "Potion of Mana", "Potion of Greater Healing", "Potion"];
    await user.fill("loot.after", names.map((name) => `${name}\t1`).join("\n"));
    const shown = await user.page.$$eval("#chests li", (all) =>
      all.map((it) => (it.scrollWidth > it.clientWidth ? "cut short" : it.textContent)),
    );
    const [labels, legend] = [new Set(shown), (await user.rows("#loot")).map(([it]) => it)];
    assert.equal(labels.size, names.length);
    for (const label of labels)
      assert.ok(
        legend.some((it) => it.startsWith(label)),
        label,
      );
    await user.page.screenshot({ path: `${OUT}/${browser}-phone-long-names.png` });
  },
};
