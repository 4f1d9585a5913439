// The editor's look. The page's style sheets do not reach into it, but their custom properties do.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "#8498b3" },
  { tag: tags.string, color: "#b5e08c" },
  { tag: tags.number, color: "var(--warm)" },
  { tag: tags.keyword, color: "#d8b4fe" },
  { tag: [tags.operator, tags.propertyName], color: "var(--quiet)" },
  { tag: tags.definition(tags.variableName), color: "var(--accent)" },
  { tag: tags.standard(tags.variableName), color: "#93c5fd" },
]);

const frame = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
    // The rest of a long line hangs below its start, so that each name stands out on the left.
    ".cm-line": { paddingLeft: "5ch", textIndent: "-4ch" },
    ".cm-gutters": { border: "none", background: "none", color: "#70839e" },
    ".cm-gutter-lint": { width: "1em" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "0.3em 0 0 0.3em" },
    ".cm-lint-marker": { width: "0.8em", height: "0.8em" },
    ".cm-lintRange-error": { backgroundColor: "#f43f5e40" },
    ".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)": { background: "#f43f5e1c" },
    ".cm-tooltip": { border: "1px solid var(--line)", background: "var(--card)" },
    ".cm-completionDetail": { marginLeft: "0", color: "var(--quiet)", fontStyle: "normal" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--line)" },
  },
  { dark: true },
);

export const theme = [frame, syntaxHighlighting(colors)];
