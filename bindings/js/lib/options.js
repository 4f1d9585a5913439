// From an object of options to the struct that the C ABI takes.

import { typeName, wrongType } from "./arguments.js";
import { RESULT, check, readU32, refresh } from "./core.js";
import { input } from "./scratch.js";

/** @import { Export } from "./instance.js" */
/** @import { Area } from "./scratch.js" */

/** @type {<T>(options: T, known: string[]) => T} */
export function settings(options, known) {
  if (typeName(options) !== "Object") throw wrongType("options", "an object", options);
  const name = Object.keys(/** @type {object} */ (options)).find((key) => !known.includes(key));
  if (name !== undefined) throw new TypeError(`unknown option "${name}": use ${known.join(", ")}`);
  return options;
}

/**
 * The number of the variant that the core's `parse` finds for a name.
 * @type {(value: unknown, name: string, parse: Export) => number}
 */
export function variant(value, name, parse) {
  const length = input.putText(value, name);
  check(parse(input.pointer, length, RESULT));
  return readU32();
}

/**
 * Writes the struct's size and then its fields, each of 8 bytes.
 * @type {(area: Area, fields: number[], areFloats: boolean[]) => void}
 */
export function putOptions(area, fields, areFloats) {
  const size = 8 * (fields.length + 1);
  const start = area.resize(size);
  const data = refresh();
  for (let i = -1, at = start; i < fields.length; i++, at += 8) {
    if (i >= 0 && areFloats[i]) {
      data.setFloat64(at, fields[i], true);
    } else {
      data.setUint32(at, i < 0 ? size : fields[i], true);
      data.setUint32(at + 4, 0, true);
    }
  }
}
