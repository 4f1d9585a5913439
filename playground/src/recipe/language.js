// Teaches the editor to colour a recipe, and to complete its names.

import { LanguageSupport, StreamLanguage, syntaxTree } from "@codemirror/language";
import { FUNCTIONS, OPTIONS, PARTS } from "./builtins.js";
import { KINDS, definitionsOf, nesting } from "./tokens.js";

/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */

const PATTERNS = Object.entries(KINDS).map(([kind, { source }]) => ({
  kind,
  pattern: new RegExp(`^(?:${source})`, "u"),
}));

const language = StreamLanguage.define({
  startState: () => ({ depth: 0 }),
  token(stream, brackets) {
    if (stream.eatSpace()) return null;
    const kind = PATTERNS.find(({ pattern }) => stream.match(pattern))?.kind;
    if (!kind) return (stream.next(), null);
    const text = stream.current();
    brackets.depth = Math.max(0, brackets.depth + nesting(text));
    if (kind !== "name") return kind;
    const isFirst = stream.string.search(/\S/) === stream.start;
    if (isFirst && brackets.depth === 0) return "variableName.definition";
    if (stream.match(/^\s*=(?!=)/, false)) return "propertyName";
    return Object.hasOwn(FUNCTIONS, text) ? "variableName.standard" : "variableName";
  },
  languageData: { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", '"'] } },
});

/**
 * The name of the innermost call that is still open at the end of a text.
 * @param {string} text
 */
function openCallOf(text) {
  const tokens = definitionsOf(text).at(-1) ?? [];
  let depth = 0;
  for (let i = tokens.length - 1; i > 0; i--) {
    depth += nesting(tokens[i].text);
    if (depth > 0) return tokens[i - 1].text;
  }
  return "";
}

/** @type {(text: string, at: number) => Completion[]} */
function completionsAt(text, at) {
  if (text[at - 1] === ".") return PARTS.map((label) => ({ label }));
  const own = new Set(definitionsOf(text).map(([name]) => name.text));
  const options = OPTIONS.get(openCallOf(text.slice(0, at))) ?? [];
  return [
    ...options.map(({ name, doc }) => ({ label: `${name}=`, info: doc, boost: 1 })),
    ...[...own, "x", "y", "z", "pi", "and", "or", "not", "if", "else"].map((label) => ({ label })),
    ...Object.entries(FUNCTIONS)
      .filter(([label]) => !own.has(label))
      .map(([label, usage]) => ({ label, detail: `(${usage})` })),
  ];
}

/** @type {CompletionSource} */
function complete({ state, pos, explicit }) {
  if (["comment", "string", "number"].includes(syntaxTree(state).resolve(pos, -1).name))
    return null;
  const text = state.doc.toString();
  const from = Math.min(pos, state.wordAt(pos)?.from ?? pos);
  const isNewName = text.slice(state.doc.lineAt(pos).from, from) === "";
  if (!explicit && (isNewName || (from === pos && text[pos - 1] !== "."))) return null;
  const options = completionsAt(text, from);
  // After a whole name, Enter must start a new line.
  const isWhole = options.some(({ label }) => label === text.slice(from, pos));
  return isWhole && !explicit ? null : { from, options };
}

export const recipeLanguage = new LanguageSupport(
  language,
  language.data.of({ autocomplete: complete }),
);
