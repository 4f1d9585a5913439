// What a person does to the page, and sees of it.

import assert from "node:assert/strict";
import { textOf } from "../../bindings/js/tools/index.js";

const named = (key) => `[name="${key}"]`;

export class User {
  constructor(page) {
    this.page = page;
    this.home = page.url();
  }

  /** Loads the page afresh. */
  async load(address = "") {
    await this.page.goto(`${this.home}icon.svg`);
    await this.page.goto(`${this.home}#${address}`);
    await this.page.waitForSelector("body.started");
  }

  /** Types an address into the page that is open, which is quicker. */
  async open(address = "") {
    await this.page.evaluate((hash) => {
      scrollTo(0, 0);
      location.hash = hash;
    }, address);
    await this.frame();
  }

  async resize(width, height) {
    // Firefox 140 takes the size, but not the orientation that Puppeteer sends with it.
    await this.page.setViewport({ width, height }).catch((error) => {
      if (!error.message.includes("setScreenOrientationOverride")) throw error;
    });
    await this.until((wanted) => innerWidth === wanted, width);
  }

  /** Puppeteer's own `waitForFunction` uses `eval`, which the page forbids it in Firefox 140. */
  async until(holds, ...args) {
    const deadline = Date.now() + 30_000;
    while (!(await this.page.evaluate(holds, ...args))) {
      assert.ok(Date.now() < deadline, `still false: ${holds} of ${args}`);
      await this.frame();
    }
  }

  text = (selector) => textOf(this.page, selector);
  value = (key) => this.page.$eval(named(key), (control) => control.value);
  choose = (key, choice) => this.page.select(named(key), choice);
  frame = () => this.page.evaluate(() => new Promise(requestAnimationFrame));

  async press(label) {
    const button = await this.page.waitForSelector(`::-p-xpath(//button[.="${label}"])`);
    await button.click();
  }

  /** As a paste would. A slider's key ends in ".slider". */
  fill(key, value) {
    const put = (control, text) => {
      control.value = text;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return this.page.$eval(named(key), put, String(value));
  }

  /** Selects what a box holds, and types over it. */
  async retype(key, text) {
    await this.page.$eval(named(key), (box) => (box.focus(), box.select()));
    await this.page.keyboard.type(text);
  }

  /** Pastes into the box that has the focus, by the real clipboard. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press("v", { commands: ["paste"] });
    await this.page.keyboard.up(modifier);
    await this.until((text) => document.activeElement.value.includes(text), text);
  }

  /** Presses the mouse at one share of an element's width, and lets go at another. */
  async drag(selector, from, to) {
    const { x, y, width, height } = await this.box(selector);
    const at = (share) => [Math.round(x + share * width), Math.round(y + height / 2)];
    await this.page.mouse.move(...at(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...at(to), { steps: 3 });
    await this.page.mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tabTo(selector) {
    for (let presses = 0; presses < 50; presses++) {
      await this.keys("Tab");
      if (await this.page.$(`${selector}:focus`)) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** What the button says came of it. */
  async copy(id) {
    await this.page.$eval(id, (button) => button.focus());
    await this.keys("Enter");
    return this.text(`${id} + :not(:empty)`);
  }

  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** Waits until the address has caught up with this field. */
  async settled(key) {
    const holds = (key, text) => new URLSearchParams(location.hash.slice(1)).get(key) === text;
    await this.until(holds, key, await this.value(key));
  }

  back = () =>
    this.page.evaluate(
      () =>
        new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.back())),
    );

  async picture(selector) {
    await this.page.waitForSelector(`${selector}:not([aria-busy="true"])`);
    return this.page.$eval(selector, (canvas) => canvas.toDataURL());
  }

  /** The mean opacity of a canvas, from 0 to 1. */
  ink = (selector) =>
    this.page.$eval(selector, (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return (
        data.reduce((sum, byte, i) => sum + (i % 4 === 3 ? byte / 255 : 0), 0) / (data.length / 4)
      );
    });

  /** The words that `act` makes the page draw on canvases. */
  async lettering(act) {
    await this.page.evaluate(() => {
      const pen = CanvasRenderingContext2D.prototype;
      const fillText = (window.fillText ??= pen.fillText);
      window.lettering = [];
      pen.fillText = function (text, ...rest) {
        window.lettering.push(text);
        fillText.call(this, text, ...rest);
      };
    });
    await act();
    await this.frame();
    await this.frame();
    return this.page.evaluate(() => window.lettering);
  }

  rows = (section) =>
    this.page.$$eval(`${section} tbody tr`, (rows) =>
      rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
    );

  figures = (section) =>
    this.page.$$eval(`${section} dd`, (all) => all.map((it) => it.textContent));

  box = (selector) => this.page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
}
