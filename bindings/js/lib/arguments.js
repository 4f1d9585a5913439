// Refuses what JavaScript can pass but the C ABI cannot express. The core checks the rest.

/** @typedef {number | bigint} Integer A number must be a safe integer. */
/** @typedef {Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | CountArray} IntegerArray */
/** @typedef {Float64Array | BigInt64Array | BigUint64Array} CountArray */
/** @typedef {IntegerArray | Float32Array} TypedArray */
/** @typedef {readonly number[] | Exclude<TypedArray, BigInt64Array | BigUint64Array>} Numbers */
/** @typedef {{ new (...args: any[]): any, name: string, BYTES_PER_ELEMENT: number }} ArrayType */

/** The most bytes of one argument, so that the module's memory holds the work of any call. */
export const MAX_BYTES = 2 ** 27;

/** Few enough that `restore` takes the token of any object that is made of them. */
export const MAX_SAVED_ITEMS = MAX_BYTES / 32;

/**
 * The name of a value's type. Unlike `instanceof`, it works on arrays from another frame.
 * @param {unknown} value
 */
export const typeName = (value) => Object.prototype.toString.call(value).slice(8, -1);

const { get: tagOf } = /** @type {{ get: () => string | undefined }} */ (
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)
);

/**
 * The same for a typed array, with no garbage. Anything else has none.
 * @param {unknown} value
 */
export const arrayType = (value) => tagOf.call(value);

/** @type {Map<string | undefined, { Type: ArrayType, itemBytes: number }>} */
const kinds = /* @__PURE__ */ new Map();

/**
 * A typed array's class and the size of its items, which are slow to look up.
 * @param {TypedArray} array
 */
export function kindOf(array) {
  const name = arrayType(array);
  let kind = kinds.get(name);
  if (!kind) {
    const Type = /** @type {any} */ (globalThis)[`${name}`];
    kinds.set(name, (kind = { Type, itemBytes: Type.BYTES_PER_ELEMENT }));
  }
  return kind;
}

/** @type {(name: string, wanted: string, value: unknown) => TypeError} */
export const wrongType = (name, wanted, value) =>
  new TypeError(`${name} must be ${wanted}, not ${typeName(value)}`);

/** @type {(value: unknown, name: string) => number} */
export function float(value, name) {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export const isSafe = /** @type {(value: unknown) => value is number} */ (Number.isSafeInteger);

/** @type {(value: any, name: string, min: bigint, max: bigint) => Integer} */
function integer(value, name, min, max) {
  if (typeof value !== "bigint" && !isSafe(value)) {
    if (typeof value !== "number") throw wrongType(name, "an integer", value);
    const advice = Number.isInteger(value) ? ", which may have been rounded: use a BigInt" : "";
    throw new RangeError(`${name} must be a safe integer, not ${value}${advice}`);
  }
  if (value >= min && value <= max) return value;
  throw new RangeError(`${name} must be from ${min} to ${max}, not ${value}`);
}

const I64_MIN = -(2n ** 63n);
export const I64_MAX = 2n ** 63n - 1n;
const U64_MAX = 2n ** 64n - 1n;

/** @typedef {(value: unknown, name: string) => Integer} ToInteger */

// Numbers take a short cut, as comparing them with BigInts is slow.

/** @type {ToInteger} */
export const signed = (value, name) =>
  isSafe(value) ? value : integer(value, name, I64_MIN, I64_MAX);
/** @type {ToInteger} */
export const unsigned = (value, name) =>
  isSafe(value) && value >= 0 ? value : integer(value, name, 0n, U64_MAX);
/** @type {ToInteger} */
export const bits64 = (value, name) =>
  isSafe(value) ? value : integer(value, name, I64_MIN, U64_MAX);

/** @type {(value: unknown, name: string) => number} */
export const signed32 = (value, name) =>
  typeof value === "number" && (value | 0) === value
    ? value
    : Number(integer(value, name, -(2n ** 31n), 2n ** 31n - 1n));

/**
 * @template T
 * @typedef {T extends number ? number : bigint} Alike
 */

/**
 * @template T
 * @typedef {T extends ArrayLike<number> ? Float64Array<ArrayBuffer> : BigInt64Array<ArrayBuffer>} AlikeEach
 */

/**
 * Integers between lists of bounds, as numbers if the bounds all are.
 * @type {(readNumbers: () => Float64Array, readBigInts: () => BigInt64Array, ...bounds: ArrayLike<Integer>[]) => any}
 */
export const alikeEach = (readNumbers, readBigInts, ...bounds) =>
  bounds.every(areSafe) ? readNumbers() : readBigInts();

/** @param {ArrayLike<unknown>} list */
function areSafe(list) {
  for (let i = 0; i < list.length; i++) if (!isSafe(list[i])) return false;
  return true;
}

/**
 * Whether `map` and its kin passed these: an item, its index and the array. `Array.from` with only
 * a length passes `undefined` and an index.
 * @param {any[]} given
 */
const isFromCallback = ([item, index, array, ...rest]) =>
  isSafe(index) &&
  rest.length === 0 &&
  (array === undefined
    ? item === undefined
    : index < array?.length && Object.is(array[index], item));

const WRAP_IT = "As a callback it is given an index, so wrap it in a function";

/**
 * For a call with more arguments than it takes, which JavaScript would ignore. A call that takes at
 * most one may be a callback, since it cannot mistake the index for an argument.
 * @type {(call: string, given: ArrayLike<unknown>, most: number, advice?: string) => void}
 */
export function refuseSurplus(call, given, most, advice) {
  const all = Array.from(given);
  const surplus = all.slice(most).filter((value) => value !== undefined);
  if (surplus.length === 0 || (most <= 1 && isFromCallback(all))) return;
  if (isFromCallback(all)) advice = WRAP_IT;
  else if (most === 1 && all.length === 2 && isSafe(all[1]))
    advice = `${advice ? `${advice}. ` : ""}${WRAP_IT}`;
  else if (arrayType(surplus.at(-1))) advice ??= "Only the fill methods write into an array";
  const wanted = `at most ${most} argument${most === 1 ? "" : "s"}`;
  throw new TypeError(`${call} takes ${wanted}, not ${all.length}${advice ? `. ${advice}` : ""}`);
}

/**
 * What a class makes of a seed that is text, bytes or a BigInt.
 * @template T
 * @param {Record<"fromText" | "fromBytes" | "fromDigits", (seed: any) => T>} Class
 * @param {unknown} seed
 */
export function fromOtherSeed(Class, seed) {
  if (typeof seed === "string") return Class.fromText(seed);
  if (arrayType(seed) === "Uint8Array") return Class.fromBytes(seed);
  if (typeof seed !== "bigint") return undefined;
  return Class.fromDigits(seed.toString(16).replace(/^-?/, "$&0x"));
}

/**
 * Decimal text as a BigInt, since JSON can carry a wide bound in no other way.
 * @param {unknown} value
 */
export const spelled = (value) =>
  typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value) ? BigInt(value) : value;

/** @type {(value: unknown, name: string, max?: number) => number} */
export function arraySize(value, name, max = 2 ** 31 - 1) {
  const count = unsigned(value, name);
  if (count > max) throw new RangeError(`${name} must be at most ${max}, not ${count}`);
  return Number(count);
}

/** @type {(value: bigint) => Integer} */
export const narrowest = (value) => (value <= Number.MAX_SAFE_INTEGER ? Number(value) : value);

/** @type {(value: unknown, name: string) => string} */
export function text(value, name) {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (value.length > MAX_BYTES) arraySize(value.length, `${name}.length`, MAX_BYTES);
  return value;
}

/**
 * The length of an array or typed array.
 * @type {(items: any, name: string, max?: number) => number}
 */
export function length(items, name, max = Infinity) {
  if (!Array.isArray(items) && !(ArrayBuffer.isView(items) && "length" in items)) {
    throw wrongType(name, "an array or typed array", items);
  }
  const count = /** @type {number} */ (items.length);
  return count <= max ? count : arraySize(count, `${name}.length`, max);
}

/** @type {(values: any, name: string, max?: number) => Float64Array} */
export function floats(values, name, max = MAX_BYTES / 8) {
  if (arrayType(values) === "Float64Array" && values.length <= max) return values;
  const count = length(values, name, max);
  const copy = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const value = values[i];
    copy[i] = typeof value === "number" ? value : float(value, `${name}[${i}]`);
  }
  return copy;
}

/**
 * A square's rows, or its numbers end to end.
 * @type {(rows: any, name: string) => Float64Array}
 */
export function matrix(rows, name) {
  const count = length(rows, name);
  if (count === 0 || typeof rows[0] !== "object") return floats(rows, name);
  const all = new Float64Array(arraySize(count * count, `the size of ${name}`, MAX_BYTES / 8));
  for (let i = 0; i < count; i++) {
    const row = floats(rows[i], `${name}[${i}]`);
    if (row.length !== count)
      throw new RangeError(`${name} must be square, but row ${i} has the wrong length`);
    all.set(row, i * count);
  }
  return all;
}

/**
 * Small numbers take a short cut, since a BigInt is slow to make.
 * @type {(values: any, name: string, each: ToInteger, max?: number) => BigUint64Array}
 */
export function integers(values, name, each, max = MAX_BYTES / 8) {
  const wide = new BigUint64Array(length(values, name, max));
  const halves = new Uint32Array(wide.buffer);
  for (let i = 0; i < wide.length; i++) {
    const value = values[i];
    if (typeof value === "number" && value >>> 0 === value) halves[2 * i] = value;
    else wide[i] = BigInt(each(value, `${name}[${i}]`));
  }
  return wide;
}
