// A slider for each plain number. It rewrites the text, so the link and the file have its value.

import { float } from "../code/literals.js";
import { create } from "../dom.js";
import { refusal } from "../state.js";
import { change, state } from "../store.js";
import { isColor, plainNumbersOf, staysWhole, trackOf } from "./numbers.js";
import { pack } from "./packing.js";
import { RECIPE } from "./settings.js";

/** @import { PlainNumber } from "./numbers.js" */

class Slider {
  #input = create("input", { autocomplete: "off" });
  #name = create("span", {});
  #value = create("span", { className: "value" });
  element = create("label", {}, this.#name, this.#value, this.#input);
  #number;
  #staysWhole = false;
  /** What the slider last wrote. While the text still has that, its track does not move. */
  #written = "";

  /** @param {PlainNumber} number */
  constructor(number) {
    this.#number = number;
    this.#input.addEventListener("input", () => refusal(() => this.#write()));
  }

  /** @param {PlainNumber} number */
  show(number) {
    const { name, spelling, value } = number;
    const isOwn = name === this.#number.name && spelling === this.#written;
    this.#number = number;
    [this.#name.textContent, this.#value.textContent] = [name, spelling];
    if (isOwn) return;
    Object.assign(this.#input, { name: `number.${name}`, ariaLabel: name });
    [this.#written, this.#staysWhole] = [spelling, staysWhole(number)];
    if (isColor(number)) {
      Object.assign(this.#input, { type: "color", value: `#${spelling.slice(2)}` });
    } else {
      const [min, max, step] = trackOf(number);
      Object.assign(this.#input, { type: "range", min, max, step, value });
    }
  }

  #write() {
    const { type, value } = this.#input;
    const spell = this.#staysWhole ? String : float;
    this.#written = type === "color" ? `0x${value.slice(1)}` : spell(Number(value));
    const [text, { from, to }] = [state.get(RECIPE), this.#number];
    change([[RECIPE, pack(text.slice(0, from) + this.#written + text.slice(to))]], this.#input);
  }
}

/**
 * Returns a function that fills `list` with the sliders of a text.
 * @param {HTMLElement} list
 */
export function slidersIn(list) {
  /** @type {Slider[]} */
  const sliders = [];
  return (/** @type {string} */ text) => {
    const numbers = plainNumbersOf(text);
    for (const { element } of sliders.splice(numbers.length)) element.remove();
    numbers.forEach((number, i) => {
      if (!sliders[i]) list.append((sliders[i] = new Slider(number)).element);
      sliders[i].show(number);
    });
  };
}
