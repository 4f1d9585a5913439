// The text of the recipe, in CodeMirror.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { recipeLanguage } from "./language.js";
import { theme } from "./theme.js";

/** How the library starts the message of a mistake. */
const PLACE = /^line (\d+), column (\d+): /;

export class Editor {
  #view;
  #isBeingSet = false;
  #marked = { doc: {}, message: "" };

  /**
   * @param {HTMLElement} host
   * @param {(text: string) => void} onEdit
   */
  constructor(host, onEdit) {
    this.#view = new EditorView({
      // Only in a shadow root does CodeMirror add its styles in a way that the page's policy allows.
      parent: host.attachShadow({ mode: "open" }),
      extensions: [
        recipeLanguage,
        theme,
        lintGutter(),
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        bracketMatching(),
        closeBrackets(),
        autocompletion({ icons: false }),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged && !this.#isBeingSet) onEdit(this.text);
        }),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Only the part that differs is replaced, so the cursor and the scroll bar stay where they are. */
  set text(text) {
    const old = this.text;
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const insert = text.slice(head, text.length - tail);
    this.#isBeingSet = true;
    this.#view.dispatch({ changes: { from: head, to: old.length - tail, insert } });
    this.#isBeingSet = false;
  }

  /** @param {string} message The library's error for this text, or "" if there is none. */
  markMistake(message) {
    const { state } = this.#view;
    if (this.#marked.doc === state.doc && this.#marked.message === message) return;
    this.#marked = { doc: state.doc, message };
    const [start, line, column] = PLACE.exec(message) ?? [];
    if (!start || Number(line) > state.doc.lines) {
      this.#view.dispatch(setDiagnostics(state, []));
      return;
    }
    const { from: first, to: last, text } = state.doc.line(Number(line));
    // The library counts characters, and the editor counts units of UTF-16.
    const from = first + [...text].slice(0, Number(column) - 1).join("").length;
    const to = Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, last));
    const mistake = { from, to, message: message.slice(start.length) };
    this.#view.dispatch(setDiagnostics(state, [{ ...mistake, severity: "error" }]));
  }
}
