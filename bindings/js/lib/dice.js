// A roll, die by die.

import { RESULT, core, heap, readU32 } from "./core.js";

/**
 * A face that came up.
 * @typedef {object} Die
 * @property {number} sides 0 for a Fudge die.
 * @property {number} face
 * @property {boolean} counted False if it was rerolled or dropped, or if the dice count successes
 * and it is not one.
 */

/**
 * A total, and each face that came up, in order.
 * @typedef {{ total: number, dice: Die[] }} Roll
 */

/** The words of a `sameseed_list`, after which the total goes. */
const LIST_WORDS = 4;

export const TOTAL = RESULT + 4 * LIST_WORDS;

/** @returns {Roll} */
export function readRoll() {
  const total = (readU32(LIST_WORDS + 1) | 0) * 2 ** 32 + readU32(LIST_WORDS);
  try {
    const { words } = heap;
    /** @type {Die[]} */
    const dice = [];
    for (let at = readU32(0) >>> 2, left = readU32(1); left > 0; left--, at += 3) {
      dice.push({ sides: words[at], face: words[at + 1], counted: words[at + 2] !== 0 });
    }
    return { total, dice };
  } finally {
    core.sameseed_list_free(RESULT);
  }
}
