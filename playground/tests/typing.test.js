// What people type and paste.

import assert from "node:assert/strict";
import test from "node:test";
import { listField } from "../src/fields.js";
import { readTable } from "../src/loot/table.js";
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

test("a loot table is the same however it is laid out", () => {
  const expected = [
    ["gold coins", 50],
    ["épée 2", 0.5],
    ["mod:bow", 7],
  ];
  for (const text of [
    "gold coins 50\népée 2 0.5\nmod:bow 7",
    "\ufeffName\tWeight\r\ngold coins\t50\r\n\r\ne\u0301pe\u0301e 2\t0,5\r\nmod:bow\t7\r\n",
    "item;chance (%);\ngold coins;50%;\n;;\népée 2;0,5 %;\nmod:bow;7%;",
    'name,weight\ngold coins,50\n"épée 2","0.5"\nmod:bow,7',
    "  gold coins = 50,\n  épée 2: .5\r  mod:bow, 7",
    '"gold coins": 50,\n"épée 2": 0.5,\n"mod:bow": 7',
    "```csv\ngold coins,50\népée 2: 0.5\nmod:bow,7\nTotal,57.5\n```",
    "gold coins\t50 %\népée 2\t0,5\u00a0%\nmod:bow\t7 %",
    "gold coins 50,\népée 2 0.5,\nmod:bow 7",
    '{"gold coins": 50, "épée 2": 0.5, "mod:bow": 7}',
  ]) {
    assert.deepEqual(readTable(text, "it").entries, expected, text);
  }
});

test("a cell's name may hold marks", () => {
  const { entries } = readTable('Sword: +1\t5\n"Big" axe\t2', "it");
  assert.deepEqual(entries.flat(), ["Sword: +1", 5, '"Big" axe', 2]);
});

test("a loot table that could mean two things, or nothing, names the line", () => {
  for (const [text, cause] of [
    ["coins 5\nsword", /line 2 of it needs a name, and then a weight/],
    ["long sword\ncoins 5", /weight on line 1 of it must be a number, and is “sword”/],
    ["coins 5\nsword 1,5", /line 2 of it may end in one number or two/],
    ["coins 1 000", /line 1 of it may end in one number or two/],
    ["coins\t1,500", /may be 1500 or 1\.500/],
    ["coins;1.500\nsword;0,5", /line 1 of it has a point that may mark thousands/],
    ["coins,about 5", /line 1 of it must be two columns/],
    ["weight,name\n5,coins", /line 1 of it must be two columns/],
    ["Potion 2\t\nsword\t5", /line 1 of it needs a name, and then a weight/],
    ["sword,5\nPotion 2,", /line 2 of it needs a name, and then a weight/],
    ["1\tcoins\t50", /line 1 of it must be two columns/],
    ["coins\t50%\nsword\t0.5", /line 2 of it has a fraction among percentages/],
    ["coins=5, sword=2", /line 1 of it must be two columns/],
    ["coins,5,2", /line 1 of it must be two columns/],
    ["coins\t5\t2", /line 1 of it must be two columns/],
    ["coins 5\ncoins 6", /coins/],
    ['{"coins": 5, "coins": 6}', /coins/],
    ["coins -5", /coins/],
    [": 5", /must be two columns/],
    ["name weight", /needs 1 to 1000 entries/],
    ['{"coins": {"a": 1}}', /weight of “coins”/],
    ['{"coins": 5', /starts as JSON/],
  ]) {
    assert.throws(() => readTable(text, "it"), { name: "RangeError", message: cause }, text);
  }
});
