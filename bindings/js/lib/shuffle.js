// Fisher and Yates's shuffle of a plain array, whose items cannot cross to the core.

import { heap, refresh } from "./core.js";
import { coreBelow, scaled } from "./integers.js";

/** @import { Handle } from "./handle.js" */

const BATCH = 64;

/**
 * A shuffle takes it away meanwhile, since an array's setter could start another.
 * @type {Int32Array | null}
 */
let spare = null;

/** @type {(handle: Handle, items: unknown[], count: number) => void} */
export function shuffleArray(handle, items, count) {
  const offsets = spare ?? new Int32Array(BATCH);
  spare = null;
  for (let i = 0; i < count - 1;) {
    const drawn = drawOffsets(handle.address(), count - i, offsets);
    for (let k = 0; k < drawn; k++, i++) {
      const j = (i + offsets[k]) | 0;
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
  }
  spare = offsets;
}

/**
 * Draws a number below `n`, then below `n` - 1, and so on while `sameseed_cursor` has words that
 * will do. Returns how many it drew, which is at least one.
 * @type {(rng: number, n: number, offsets: Int32Array) => number}
 */
function drawOffsets(rng, n, offsets) {
  refresh();
  const { words } = heap;
  const cursor = rng >>> 2;
  const next = words[cursor];
  const most = Math.min(BATCH - next, n - 1);
  let drawn = 0;
  for (; drawn < most; drawn++) {
    const offset = scaled(words[(cursor + next + 2 + drawn) | 0], n - drawn);
    if (offset < 0) break;
    offsets[drawn] = offset;
  }
  if (drawn > 0) words[cursor] = next + drawn;
  else offsets[drawn++] = Number(coreBelow(rng, n));
  return drawn;
}
