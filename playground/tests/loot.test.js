// Loot tables as people type and paste them.

import assert from "node:assert/strict";
import test from "node:test";
import { shortLabels } from "../src/loot/labels.js";
import { AFTER, BEFORE, edit } from "../src/loot/patch.js";
import { readTable } from "../src/loot/table.js";
import { State } from "../src/state.js";

const read = (text) => Object.fromEntries(readTable(text, "it").entries);
const notes = (text) => readTable(text, "it").notes.join(" ");

test("a table is the same however it is laid out", () => {
  const expected = [
    ["gold coins", 50],
    ["épée 2", 0.5],
    ["mod:bow", 7],
  ];
  const objects = expected.map(([item, dropRate], id) => ({ id, item, dropRate, tags: [] }));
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
    "Item Percent\ngold coins 50\n# Rare ones\népée 2 1/2\nmod:bow 7",
    "Item\tPercent\ngold coins\t50\népée 2\t0.5\nmod:bow\t7",
    "item,drop_rate\ngold coins,50\népée 2,0.5\nmod:bow,7",
    "sep=;\nGegenstand;Häufigkeit\ngold coins;50\népée 2;0,5\nmod:bow;7",
    "Chests\t\nSaved 2024-01-05\t\n\t\nName\tGewicht\ngold coins\t50\népée 2\t0.5\nmod:bow 7",
    "weight,name\n50,gold coins\n0.5,épée 2\n7,mod:bow",
    'id,name,weight,notes\n1,gold coins,50,"a, b\nc"\n2,épée 2,0.5,\nmod:bow 7',
    "| Item | Weight |\n|---|--:|\n| gold coins | 50 |\n| épée 2 | 0.5 |\n| mod:bow | 7 |",
    '{"gold coins": 50, "épée 2": "0.5", "mod:bow": 7}',
    JSON.stringify(expected),
    JSON.stringify(objects),
    `// Chests\n${JSON.stringify({ version: 2, items: objects }, null, 2)}`,
  ]) {
    assert.deepEqual(readTable(text, "it").entries, expected, text);
  }
});

test("a name may hold marks and digits", () => {
  for (const [text, expected] of [
    ['Sword: +1\t5\n"Big" axe\t2', { "Sword: +1": 5, '"Big" axe': 2 }],
    ["Crown 1 in 128", { Crown: 1 / 128 }],
    ['Gold,"1,200"\nPotion 2,30\nCrown,2.5', { Gold: 1200, "Potion 2": 30, Crown: 2.5 }],
    ["item_01,50.5", { item_01: 50.5 }],
    ["item_01,50\n1002,7", { item_01: 50, 1002: 7 }],
    ["coins,50\nPotion 2,5", { coins: 50, "Potion 2": 5 }],
    ["[Rare] Sword 5\nBow, long,2", { "[Rare] Sword": 5, "Bow, long": 2 }],
    ['"Potion" 2,5\n"Potion 2",5', { Potion: 2.5, "Potion 2": 5 }],
  ]) {
    assert.deepEqual(read(text), expected, text);
  }
});

test("a total is left out, however it is spelled, and after any edit", () => {
  const labels = ["Total", "TOTAL:", "Grand Total", "Sub-total", "Total weight", "Total (100%)"];
  for (const label of [...labels, "Totals", "Sum", "Summe", "Gesamt", "Итого", "合計", "Σ"]) {
    const edited = `Gold\t75\nSword\t40\n${label}\t100\nCrown\t5`;
    assert.deepEqual(read(edited), { Gold: 75, Sword: 40, Crown: 5 }, label);
    assert.equal(notes(edited), `“${label}” on line 3 is a total, so it is left out.`);
  }
  assert.deepEqual(read("a\t6\nb\t4\n\t10"), { a: 6, b: 4 });
  assert.deepEqual(read("a\t6\nTotal\t=SUM(B1:B1)"), { a: 6 });
  const groups = "a\t6\nb\t4\nGems total\t10\nc\t1\nd\t2\nArms total\t3";
  assert.deepEqual(read(groups), { a: 6, b: 4, c: 1, d: 2 });
});

test("an item that only looks like a total stays, with a note", () => {
  assert.deepEqual(read("a 25\nb 25\nc 50\nTotal Eclipse 1"), {
    a: 25,
    b: 25,
    c: 50,
    "Total Eclipse": 1,
  });
  assert.match(notes("a 25\nb 25\nCelkově 50"), /“Celkově” on line 3 counts as an item/);
  assert.deepEqual(read('{"a": 1, "Total": 2}'), { a: 1, Total: 2 });
});

test("other weights settle what a point or a comma means", () => {
  for (const [text, weights] of [
    ["Gold\t1.000\nSword\t2,5", [1000, 2.5]],
    ["Gold\t1,000\nSword\t2.5", [1000, 2.5]],
    ["Gold\t1.125\nSword\t0.5", [1.125, 0.5]],
    ["Gold\t1.000\nSword\t2.000.000", [1000, 2e6]],
    ["Gold\t1.500\nSword\t2.250", [1.5, 2.25]],
    ["Gold\t1,125%\nSword\t50%", [1.125, 50]],
    ["Gold\t50,5%\nCrown 2,5%", [50.5, 2.5]],
    ['{"Gold": 1.125, "Sword": 250}', [1.125, 250]],
  ]) {
    assert.deepEqual(Object.values(read(text)), weights, text);
  }
  assert.match(notes("Gold\t1.000\nSword\t2,5"), /“1.000” on line 1 is read as 1000, to agree/);
});

test("a table that could mean two things, or nothing, names the cause", () => {
  for (const [text, cause] of [
    ["Gold\t1.000\nSword\t250", /“1.000” on line 1 may mean 1000 or 1\. Write 1000 or 1\.$/],
    ["Gold\t1,125\nSword\t250", /may mean 1125 or 1\.125\. Write 1125 or 1\.1250\.$/],
    ["a\t1.000\nb\t0,5\nc\t0.5", /may mean 1000 or 1/],
    ["coins 5\nsword", /line 2 has no weight after “sword”/],
    ["long sword\ncoins 5", /line 1 has no weight after “long sword”/],
    ["sword\t#REF!\ncoins\t5", /weight on line 1 must be a number, and is “#REF!”/],
    ["coins 5\nsword 1,5", /line 2 may give the weight 1,5 to “sword”, or 5 to “sword 1”/],
    ["coins,5\nTier: 2,50", /line 2 may give the weight 2,50 to “Tier”, or 50 to “Tier: 2”/],
    ['coins,"50,5%"\nCrown 2,5%', /line 2 may give the weight 2,5% to “Crown”/],
    ["coins 1 000", /line 1 may end in one number or two/],
    ["coins,about 5", /weight on line 1 must be a number, and is “about 5”/],
    ["Potion 2\t\nsword\t5", /“Potion 2” on line 1 has no weight/],
    ["sword,5\nPotion 2,", /“Potion 2” on line 2 has no weight/],
    ["coins\t50%\nsword\t0.5", /line 2 has a fraction among percentages/],
    ["1\tcoins\t50", /line 1 has more than a name and a weight/],
    ["coins=5, sword=2", /line 1 has more than a name and a weight/],
    ["coins,5,2", /line 1 has more than a name and a weight/],
    ["name,easy,hard\ncoins,5,2", /weights may be in “easy” or “hard”\. Rename/],
    [
      'id,name,weight\n1,"a\nb",5\n2,Bow, long,5',
      /line 4 has more columns than there are headings/,
    ],
    ['"coins\t5\nsword\t2', /starts with a double quote/],
    ["coins 5\n\ncoins 6", /line 1 and line 3 both have the name “coins”/],
    ['{"coins": 5, "coins": 6}', /both have the name “coins”/],
    ["coins -5", /weight on line 1 is -5, which is below 0/],
    ["coins 0", /at least one weight must be above 0/],
    [": 5", /line 1 has a weight, but no name/],
    ["name weight", /there are no items/],
    ['{"coins": {"a": 1}}', /weight of “coins”/],
    ['[{"name": "coins"}]', /each item needs both a name and a weight/],
    ['["coins", "sword"]', /each item of the list must look like/],
    ['{"coins": 5', /starts as JSON/],
  ]) {
    assert.throws(() => readTable(text, "it"), { name: "RangeError", message: cause }, text);
  }
});

test("a user's first table replaces the example, and an edit to the example is a patch", () => {
  const typed = (field, ...texts) => {
    const state = texts.reduce((it, text) => it.with(edit(it, field, text)), new State(""));
    return [state.text(BEFORE), state.text(AFTER)];
  };
  const own = "gold 5\nsword 10\nbow 2";
  assert.deepEqual(typed(AFTER, own), [own, own]);
  assert.deepEqual(typed(BEFORE, own), [own, own]);
  assert.deepEqual(typed(AFTER, "", own), [own, own]);
  assert.deepEqual(typed(AFTER, own, "axe 1\nhat 2"), [own, "axe 1\nhat 2"]);
  assert.deepEqual(typed(AFTER, "g", "g 5", "g 50"), ["", "g 50"]);
  assert.deepEqual(typed(AFTER, "coins 50\npotion 25"), [BEFORE.initial, "coins 50\npotion 25"]);
});

test("long names get labels that fit, and differ", () => {
  const labelsOf = (names) => {
    const labels = shortLabels(names, (label) => label.length <= 6);
    return names.map((name) => labels.get(name));
  };
  const potions = ["Potion", "Potion of Mana", "Potion of Healing", "Potion of Greater Healing"];
  assert.deepEqual(labelsOf(potions), ["Potion", "Mana", "Healin", "Greate"]);
  assert.deepEqual(labelsOf(["SteelSword", "SteelAxe", "BronzeSword", "BronzeAxe"]), [
    "SS",
    "SA",
    "BS",
    "BA",
  ]);
  const alike = labelsOf(Array.from({ length: 200 }, (_, i) => `${"x".repeat(9)}${i}`));
  assert.equal(new Set(alike).size, 200);
  assert.ok(alike.every((label) => label.length <= 6));
});
