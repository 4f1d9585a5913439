// Replays the golden file, whose grammar is in tests/golden/README.md. It runs in Node and in a browser.

import { CALLS } from "./generated/dispatch.js";

const SIGNS = ["*", "=", "#", "~", "!"];
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const float = (field) => new Float64Array(BigUint64Array.of(BigInt(field)).buffer)[0];
const bitsOf = (floats) => new BigUint64Array(floats.buffer);
const spellFloat = (bits) => `0x${bits.toString(16).padStart(16, "0")}`;

/** Text, or else bytes that are not UTF-8. */
function quoted(field) {
  const byte = (part) => (part.length > 1 ? parseInt(part.slice(1), 16) : part.charCodeAt(0));
  const bytes = Uint8Array.from(field.slice(1, -1).match(/%..|./g) ?? [], byte);
  try {
    return decoder.decode(bytes);
  } catch {
    return bytes;
  }
}

/** Takes one value from the front of `fields`. */
function take(fields) {
  const field = fields.shift();
  if (field === "[" || field === "{") {
    const takeOption = () => [camel(fields.shift()), take(fields)];
    const items = takeUntil(fields, ["]", "}"], field === "[" ? take : takeOption);
    return fields.shift() === "]" ? items : Object.fromEntries(items);
  }
  if (field.startsWith('"')) return quoted(field);
  if (field.startsWith("0x")) return float(field);
  return Number.isSafeInteger(Number(field)) ? Number(field) : BigInt(field);
}

function takeUntil(fields, ends, takeOne) {
  const values = [];
  while (fields.length > 0 && !ends.includes(fields[0])) values.push(takeOne(fields));
  return values;
}

/** The current object of each class, by the class's name. */
export class Objects {
  previous = {};

  replace(object) {
    const { name } = object.constructor;
    [this.previous[name], this[name]] = [this[name], object];
    return object;
  }
}

function expect(condition, message) {
  if (!condition) throw new Error(message);
}

function expectRefusal(the, run, word) {
  const before = Object.entries(the).filter(([name]) => name !== "previous");
  const copies = before.map(([name, object]) => [name, object.clone()]);
  try {
    run();
  } catch (error) {
    expect(error instanceof RangeError && error.message.includes(word), error);
    for (const [name, copy] of copies) expect(the[name].equals(copy), `the ${name} changed`);
    return;
  }
  throw new Error("it was not refused");
}

/** Each result as 64 bits. */
function joined(results) {
  const words = new BigUint64Array(results.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const result of results) {
    words.set(result instanceof Float64Array ? bitsOf(result) : result, at);
    at += result.length;
  }
  return words;
}

const spelled = (result) =>
  result instanceof Float64Array ? Array.from(bitsOf(result), spellFloat) : [...result];

/** Runs a step, and returns the first thing that its call gave. */
export function step(the, line, crc32) {
  const [name, ...fields] = line.split(" ");
  const args = takeUntil(fields, SIGNS, take);
  const times = fields[0] === "*" ? Number(fields.splice(0, 2)[1]) : 1;
  const [sign, ...expected] = fields;
  expect(CALLS[name]?.length === args.length + 1, "there is no such call");
  const run = () => Array.from({ length: times }, () => CALLS[name](the, ...args));
  if (sign === "!") return expectRefusal(the, run, expected[0]);

  const results = run();
  const [first] = results;
  if (sign === "=" && expected[0]?.startsWith('"')) {
    const actual = JSON.stringify(results.flat());
    expect(actual === JSON.stringify(expected.map(quoted)), `got ${actual}`);
  } else if (sign === "=") {
    const actual = results.flatMap(spelled).join(" ");
    expect(actual === expected.join(" "), `got ${actual}`);
  } else if (sign === "#") {
    const actual = crc32(new Uint8Array(joined(results).buffer)) >>> 0;
    expect(actual === Number(expected[0]), `got ${actual}`);
  } else if (sign === "~") {
    const wanted = float(expected[0]);
    expect(Math.abs(first[0] - wanted) <= 1e-9 * Math.abs(wanted), `got ${first}`);
  }
  return first;
}

export const stepsOf = (script) => script.match(/^[^#\n].*/gm);

/** Returns how many steps it ran, or throws at the first that fails. */
export function replay(script, crc32) {
  const the = new Objects();
  let count = 0;
  for (const line of stepsOf(script)) {
    try {
      step(the, line, crc32);
    } catch (cause) {
      throw new Error(`step ${count + 1}, ${line.slice(0, 200)}: ${cause.message}`, { cause });
    }
    count++;
  }
  return count;
}
