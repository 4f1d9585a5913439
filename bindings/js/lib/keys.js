// The keys of `derive`, as an array of `sameseed_derive_key`.

import { MAX_BYTES, arraySize, bits64, text } from "./arguments.js";
import { high, low, refresh } from "./core.js";
import { input, roomFor, writeText } from "./scratch.js";

/** @import { Integer } from "./arguments.js" */

const KEY_BYTES = 24;

/**
 * Writes them to `input`, and after them their texts.
 * @param {(Integer | string)[]} keys
 */
export function putKeys(keys) {
  if (keys.length === 0) throw new TypeError("derive needs a key");
  let room = KEY_BYTES * keys.length;
  for (const key of keys) {
    if (typeof key === "string") room += roomFor(text(key, "key"));
    else bits64(key, "key");
  }
  const start = input.resize(arraySize(room, "the bytes of the keys", 4 * MAX_BYTES));
  const data = refresh();
  for (let i = 0, at = start + KEY_BYTES * keys.length; i < keys.length; i++) {
    const key = keys[i];
    const row = start + KEY_BYTES * i;
    const isText = typeof key === "string";
    const bytes = isText ? writeText(at, key, "key") : 0;
    data.setUint32(row, isText ? at : 0, true);
    data.setUint32(row + 4, bytes, true);
    data.setInt32(row + 8, isText ? 0 : low(key), true);
    data.setInt32(row + 12, isText ? 0 : high(key), true);
    data.setUint8(row + 16, Number(isText));
    at += bytes;
  }
}
