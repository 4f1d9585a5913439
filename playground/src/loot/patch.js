// The table before a patch and after it, and how a user's own table takes the example's place.

import { refusal, remembered } from "../state.js";
import { readTable } from "./table.js";

/** @import { Changes, Field, State } from "../state.js" */
/** @import { Table } from "./table.js" */

/** @type {(key: string, label: string, initial: string) => Field<Table>} */
const tableField = (key, label, initial) => ({
  key,
  label,
  initial,
  read: remembered((/** @type {string} */ text) => readTable(text, `“${label}”`)),
});

/** @param {string} text */
const isBlank = (text) => text.trim() === "";

const EXAMPLE = "coins 50\npotion 25\nscroll 15\nsword 10";
export const AFTER = tableField("loot.after", "After the patch", `${EXAMPLE}\ncrown 5`);

const released = tableField("loot.before", "Before the patch", EXAMPLE);

/** It is empty while there is nothing to compare with. @type {Field<Table | undefined>} */
export const BEFORE = {
  ...released,
  read: (text) => (isBlank(text) ? undefined : released.read(text)),
};

/**
 * Whether one edit puts another table in the box, and does not just change the one that is there.
 * @type {(was: string, now: string) => boolean}
 */
function isReplacement(was, now) {
  if (isBlank(was) || isBlank(now)) return true;
  const [oldLines, newLines] = [was, now].map((text) => text.trim().split(/\s*\n\s*/));
  const kept = newLines.filter((line) => oldLines.includes(line)).length;
  return oldLines.length > 1 && 2 * kept < Math.min(oldLines.length, newLines.length);
}

/**
 * The changes for new text in one box. A user's first table is no patch to the example, so it goes
 * in the other box too. If it cannot be read yet, the example just goes.
 * @type {(state: State, field: Field, text: string) => Changes}
 */
export function edit(state, field, text) {
  const other = field === AFTER ? BEFORE : AFTER;
  const isOtherFree =
    [BEFORE.initial, AFTER.initial].includes(state.text(other)) || isBlank(state.text(other));
  if (!isOtherFree || !isReplacement(state.text(field), text)) return [[field, text]];
  const isTable = !isBlank(text) && !refusal(() => field.read(text));
  if (!isTable && other === AFTER) return [[field, text]];
  return [
    [field, text],
    [other, isTable ? text : ""],
  ];
}
