import assert from "node:assert/strict";
import { AWKWARD } from "../support.js";

export const sharing = {
  async "a link, and a reload, give the same view and settings"(user) {
    await user.open();
    await user.press("Distributions");
    await user.choose("law", "binomial");
    await user.fill("binomial.n.slider", 12);
    for (const p of [0.3, 0.25, 0.2]) await user.fill("binomial.p.slider", p);
    await user.press("Rust");
    const look = async () => [await user.rows("#laws"), await user.text("#code")];
    const before = await look();
    assert.match(before[1], /rng\.binomial\(12, 0\.2\)/);
    assert.equal(await user.copy("#copy-link"), "Copied.");
    const link = new URL(await user.clipboard());
    const settings = "law=binomial&binomial.n=12&binomial.p=0.2&draws=10000&value=&language=Rust";
    assert.equal(link.hash, `#view=laws&seed=Moria&${settings}`);

    await user.page.reload();
    assert.deepEqual(await look(), before);
    await user.load(link.hash.slice(1));
    assert.deepEqual(await look(), before);
  },

  async "after leaving and coming back, controls and pictures agree"(user) {
    await user.open("view=laws");
    await user.choose("law", "hypergeometric");
    await user.press("Engines");
    await user.choose("engines.first", "minstd");
    // A page that listens for this is not kept in the back/forward cache.
    await user.page.evaluate(() => addEventListener("unload", () => {}));
    await user.page.evaluate(() => (window.isOld = true));
    await user.page.goto(`${user.home}icon.svg`);
    await user.page.evaluate(() => void setTimeout(() => history.back()));
    await user.page.waitForSelector("body.started");
    assert.equal(await user.page.evaluate(() => window.isOld), undefined);

    await user.fill("seed", "Bree");
    assert.equal(await user.value("engines.first"), "minstd");
    assert.match(await user.text("figcaption"), /^minstd:/);
    await user.press("Distributions");
    assert.equal(await user.value("law"), "hypergeometric");
    assert.match(await user.text("#code"), /"Bree"[^]*Hypergeometric\(13, 39, 5\)/);
  },

  async "Back undoes a new seed, and a whole run of typing or sliding"(user) {
    await user.open("view=dungeon");
    const rooms = await user.text("#rooms");
    await user.press("New seed");
    const seed = await user.value("seed");
    assert.match(seed, /^\d+$/);
    for (const typed of ["B", "Br", "Bre", "Bree"]) await user.fill("seed", typed);
    await user.settled("seed");
    await user.back();
    assert.equal(await user.value("seed"), seed);
    await user.back();
    assert.deepEqual([await user.value("seed"), await user.text("#rooms")], ["Moria", rooms]);
  },

  async "Back returns to each value that was entered in a box"(user) {
    await user.open("view=dice");
    for (const [key, first, second] of [
      ["seed", "one", "two"],
      ["dice", "2d6", "3d8"],
    ]) {
      await user.retype(key, `${first}\n1`);
      await user.retype(key, second);
      await user.settled(key);
      await user.back();
      assert.equal(await user.value(key), `${first}1`);
      await user.back();
      assert.equal(await user.value(key), first);
    }
  },

  async "Back undoes one drag at a time, of a slider or of the map"(user) {
    for (const [address, key, selector] of [
      ["view=laws&law=poisson&draws=100", "poisson.mean", '[name="poisson.mean.slider"]'],
      ["view=world", "x", "#world canvas"],
    ]) {
      await user.open(address);
      const values = [];
      for (const [from, to] of [
        [0.1, 0.3],
        [0.6, 0.9],
      ]) {
        values.unshift(await user.value(key));
        await user.drag(selector, from, to);
        await user.settled(key);
      }
      for (const value of values) {
        await user.back();
        assert.equal(await user.value(key), value);
      }
    }
  },

  async "without the clipboard, the link and the code are offered, selected"(user) {
    await user.open("view=dungeon");
    await user.page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    const selected = () =>
      user.page.$eval(":focus", (box) => box.value.slice(box.selectionStart, box.selectionEnd));
    try {
      assert.match(await user.copy("#copy-link"), /Copy the selected text/);
      await user.resize(1100, 900);
      await user.frame();
      assert.match(await selected(), /^http.*#view=dungeon&seed=Moria&/);
      await user.copy("#copy-code");
      assert.equal(await selected(), await user.text("#code"));
    } finally {
      await user.page.evaluate(() => delete navigator.clipboard.writeText);
    }
    await user.fill("seed", "Bree");
    assert.equal(await user.page.$(".copy-by-hand:not([hidden])"), null);
  },

  async "a thousand changes in a row reach the address"(user) {
    await user.open("view=dungeon");
    await user.page.$eval("#seed", (box) => {
      for (let seed = 1; seed <= 1100; seed++) {
        box.value = seed;
        box.dispatchEvent(new Event("input"));
      }
    });
    await user.until(() => location.hash.includes("seed=1100"));
  },

  async "a seed of spaces has no link, and a long one is whole"(user) {
    await user.open("view=dungeon");
    await user.fill("seed", "   ");
    assert.match(await user.text("#error"), /seed is empty/);
    assert.equal(await user.copy("#copy-link"), "Nothing was copied: seed is empty.");

    const long = "0123456789x".repeat(23).slice(0, 250);
    await user.fill("seed", "");
    await user.page.focus("#seed");
    await user.page.keyboard.type(long);
    await user.copy("#copy-link");
    assert.ok((await user.clipboard()).includes(`seed=${long}&`));
  },

  async "a link with a bad value names it"(user) {
    for (const [address, cause] of [
      ["noise.octaves=99", /octaves/],
      ["x=far", /x must be a number, and is “far”/],
      ["view=nowhere", /the view is “nowhere”/],
      ["view=laws&law=constructor", /Distribution is “constructor”/],
      ["view=laws&law=dirichlet&dirichlet.up=item+9", /a draw has no item 9/],
    ]) {
      await user.load(address);
      assert.match(await user.text("#error"), cause);
    }
  },

  async "a seed stays text in the page and the address"(user) {
    await user.open("view=dungeon");
    await user.fill("seed", AWKWARD);
    const rooms = await user.text("#rooms");
    await user.page.reload();
    assert.deepEqual([await user.value("seed"), await user.text("#rooms")], [AWKWARD, rooms]);
    assert.equal((await user.page.$$("img")).length, 1);
  },
};
