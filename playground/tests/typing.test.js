// What people type in boxes.

import assert from "node:assert/strict";
import test from "node:test";
import { listField } from "../src/fields.js";
import { readNumber, readNumberOrInfinity } from "../src/numbers.js";

test("a number is read however it is spelled, unless that is ambiguous", () => {
  for (const [text, number] of [
    [" 0.5 ", 0.5],
    ["0,5", 0.5],
    ["0,125", 0.125],
    [".5", 0.5],
    ["−3", -3],
    ["1E9", 1e9],
    ["1,000,000", 1e6],
    ["1,000.5", 1000.5],
    ["1\u202f000", 1000],
    ["１２", 12],
    ["1.000", 1],
    ["1.000,5", 1000.5],
    ["1.000.000", 1e6],
    ["1 000,5", 1000.5],
    ["1'000", 1000],
    ["35%", 0.35],
    ["0,7 %", 0.007],
    ["３５％", 0.35],
    ["1/128", 1 / 128],
    ["1 in 10,000,000", 1e-7],
    ["10^9", 1e9],
    ["-10 ** 9", -1e9],
    ["10⁹", 1e9],
    ["10⁻⁵", 1e-5],
    ["2^53", 2 ** 53],
    ["2^-3", 0.125],
    ["1.1 × 10^3", 1100],
  ]) {
    assert.equal(readNumber(text, "n"), number, text);
  }
  assert.throws(() => readNumber("1,500", "n"), /may be 1500 or 1\.500/);
  for (const text of [
    "",
    "-",
    "1 2",
    "0x10",
    "1.2.3",
    "%",
    "5%%",
    "10^",
    "2^0.5",
    "1/2/3",
    "NaN",
  ]) {
    assert.throws(() => readNumber(text, "n"), /^RangeError: n must be a number/, text);
  }
  for (const text of ["Infinity", "1e999", "10^999", "1/0"]) {
    assert.throws(() => readNumber(text, "n"), /^RangeError: n must be a finite number/, text);
  }
});

test("a bound may be infinite", () => {
  const read = (text) => readNumberOrInfinity(text, "n");
  assert.deepEqual(["inf", "+Infinity", "−∞", "-INF", "2"].map(read), [
    Infinity,
    Infinity,
    -Infinity,
    -Infinity,
    2,
  ]);
});

test("a list takes any one separator", () => {
  const { read } = listField("list", "weights", [], 4);
  for (const text of [
    "1, 0.5, 2, 3",
    "1,0.5,2,3",
    "1 0.5 2 3",
    "[[1, 0.5], [2, 3]]",
    "1 0.5; 2 3",
  ]) {
    assert.deepEqual(read(text), [1, 0.5, 2, 3], text);
  }
  for (const text of [
    "0,5 0,25",
    "0,5; 0,3",
    "1,000, 2,000",
    "1 000, 2 000",
    "1,000,2",
    "2,5%; 3,5%",
  ]) {
    assert.throws(() => read(text), /may be read in two ways/, text);
  }
  assert.deepEqual(read("50 %, 0, 12.5%"), [0.5, 0, 0.125]);
  assert.throws(() => read("50%, 30"), /% after only some numbers/);
  assert.throws(() => read("1 2 3 4 5"), /2 to 4 numbers/);
});
