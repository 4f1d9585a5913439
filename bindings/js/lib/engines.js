import { refuseSurplus } from "./arguments.js";
import { RESULT, check, core, readText, readU32 } from "./core.js";

/**
 * @typedef {object} EngineInfo
 * @property {string} name The name, without parameters.
 * @property {string} parameters What goes in brackets after the name, or nothing.
 * @property {string} example A full name that can be used as it is.
 * @property {string} range The range of `raw`, as text for people to read.
 * @property {string} period The period, as text for people to read.
 * @property {boolean} recommended False for engines that are for compatibility or teaching.
 */

/**
 * Describes every engine, the default first.
 * @returns {EngineInfo[]}
 */
export function engines() {
  refuseSurplus("engines", arguments, 0);
  return Array.from({ length: core.sameseed_engine_count() }, (_, index) => {
    check(core.sameseed_describe_engine(index, RESULT));
    const [name, parameters, example, range, period] = [0, 2, 4, 6, 8].map((field) =>
      readText(readU32(field), readU32(field + 1)),
    );
    return { name, parameters, example, range, period, recommended: (readU32(10) & 0xff) !== 0 };
  });
}
