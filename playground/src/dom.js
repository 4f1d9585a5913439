/**
 * The element that `selector` finds, which must be of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} Type
 * @param {ParentNode} [within]
 */
export function find(selector, Type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof Type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * A new element. Strings among its children are text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(selector: string, text: string) => void} */
export function setText(selector, text) {
  find(selector, HTMLElement).textContent = text;
}

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {string} name A custom property of style.css. */
export const color = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);
