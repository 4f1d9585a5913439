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
  const element = find(selector, HTMLElement);
  // Even the same text would lose a selection.
  if (element.textContent !== text) element.textContent = text;
}

/**
 * As `replaceChildren`, but a reader keeps their place: what has not changed stays, and a table
 * that has changed keeps its scroll and its focus.
 * @type {(parent: Element, ...children: Element[]) => void}
 */
export function setChildren(parent, ...children) {
  const olds = [...parent.children];
  children.forEach((child, index) => {
    const old = olds[index];
    if (!old) parent.append(child);
    else if (old.isEqualNode(child)) return;
    else if (isSameTable(old, child)) old.replaceChildren(...child.children);
    else old.replaceWith(child);
  });
  olds.slice(children.length).forEach((old) => old.remove());
}

/** @type {(a: Element, b: Element) => boolean} */
const isSameTable = (a, b) => a.matches(".table") && a.ariaLabel === b.ariaLabel;

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {string} name A custom property of style.css. */
export const color = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** @type {(legend: string, ...children: Node[]) => HTMLElement} */
export const group = (legend, ...children) =>
  create("fieldset", {}, create("legend", {}, legend), ...children);

/** @param {[term: string, value: string][]} pairs */
export const figures = (pairs) =>
  create(
    "dl",
    { className: "figures" },
    ...pairs.map(([term, value]) =>
      create("div", {}, create("dt", {}, term), create("dd", {}, value)),
    ),
  );

/**
 * A table that a keyboard can scroll. The first cell of each row is its heading.
 * @type {(caption: string, columns: string[], rows: (string | Node)[][]) => HTMLElement}
 */
export function table(caption, columns, rows) {
  const headings = columns.map((column) => create("th", { scope: "col" }, column));
  const body = rows.map(([first, ...rest]) =>
    create(
      "tr",
      {},
      create("th", { scope: "row" }, first),
      ...rest.map((cell) => create("td", {}, cell)),
    ),
  );
  const parts = [
    create("caption", {}, caption),
    create("thead", {}, create("tr", {}, ...headings)),
    create("tbody", {}, ...body),
  ];
  const scrolls = { className: "table", tabIndex: 0, role: "region", ariaLabel: caption };
  return create("div", scrolls, create("table", {}, ...parts));
}
