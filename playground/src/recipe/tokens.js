// Finds where things are in a recipe's text. Only the library decides whether the text is right.

/** @typedef {{ kind: string, text: string, from: number, to: number }} Token */

/** The pattern of each kind of token. The first that matches counts. */
export const KINDS = {
  comment: /#[^\n]*/,
  string: /["“”„][^"“”„\n]*["“”„]?|['‘’][^'‘’\n]*['‘’]?/,
  number: /0[xX][\da-fA-F_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+−–]?\d[\d_]*)?/,
  keyword: /(?:and|or|not|if|else)\b/,
  name: /[A-Za-z_]\w*/,
  operator: /\*\*|[<>=!]=|[^\s\u0085]/u,
  newline: /\n/,
};

const TOKEN = new RegExp(
  Object.entries(KINDS)
    .map(([kind, { source }]) => `(?<${kind}>${source})`)
    .join("|"),
  "gu",
);

/** @param {string} text How a token changes the number of open brackets. */
export const nesting = (text) => (text === "(" ? 1 : text === ")" ? -1 : 0);

/**
 * The tokens of each definition, without comments. The first of each is its name.
 * @param {string} text
 */
export function definitionsOf(text) {
  /** @type {Token[][]} */
  const definitions = [[]];
  let depth = 0;
  for (const { 0: spelling, index: from, groups = {} } of text.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((it) => groups[it]) ?? "";
    const token = { kind, text: spelling, from, to: from + spelling.length };
    depth = Math.max(0, depth + nesting(spelling));
    if (kind === "newline" && depth === 0) definitions.push([]);
    if (kind !== "newline" && kind !== "comment") definitions[definitions.length - 1].push(token);
  }
  return definitions.filter(([first]) => first?.kind === "name");
}
