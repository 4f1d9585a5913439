// The caller's items, of which only the number and indices cross to the core.

import { MAX_BYTES, length } from "./arguments.js";

/** @import { TypedArray } from "./arguments.js" */

/** @param {unknown} items */
export const itemCount = (items) => length(items, "items");

/**
 * Their number. It throws if they cannot be written, so that nothing is drawn.
 * @param {any} items
 */
export function writableCount(items) {
  const count = length(items, "items", MAX_BYTES / 8);
  if (!Array.isArray(items)) return count;
  try {
    // Only a write tells whether one is allowed.
    for (let i = 0; i < count; i++) {
      const item = items[i];
      // A hole stays one until the shuffle, unless it could not be filled then.
      if (item !== undefined || i in items || !Object.isExtensible(items)) items[i] = item;
    }
  } catch (error) {
    throw Object.isFrozen(items) ? new TypeError("items is frozen") : error;
  }
  return count;
}

/**
 * Brings item `order[i]` to place i, and returns the items.
 * @template {unknown[] | TypedArray} T
 * @param {T} items
 * @param {number[]} order
 */
export function reorder(items, order) {
  const chosen = itemsAt(/** @type {ArrayLike<any>} */ (items), order);
  for (let i = 0; i < chosen.length; i++) items[i] = chosen[i];
  return items;
}

/** @type {<T>(items: ArrayLike<T>, indices: number[]) => T[]} */
export const itemsAt = (items, indices) => indices.map((index) => items[index]);
