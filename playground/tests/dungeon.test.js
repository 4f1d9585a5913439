import assert from "node:assert/strict";
import test from "node:test";
import { dungeon } from "../../bindings/js/examples/dungeon.js";

test("every room of a dungeon is on its map", () => {
  assert.equal(dungeon("79").contents.length, 7);
  for (let seed = 0; seed < 1000; seed++) {
    const { map, contents } = dungeon(`${seed}`);
    assert.equal(map.join("").match(/\d/g).length, contents.length, `seed ${seed}`);
  }
});
