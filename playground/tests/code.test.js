// Programs that no one view shows. The page's own test offers those of a world and of loot.

import assert from "node:assert/strict";
import test from "node:test";
import { LANGUAGES } from "../src/code/languages.js";
import { drawProgram, enginesProgram } from "../src/code/program.js";
import { BETWEEN, ROLL } from "../src/generated/api.js";
import { LAWS } from "../src/laws/model.js";
import { State } from "../src/state.js";
import { AWKWARD, offer } from "./support.js";

test("every law, and dice, can be written in each language", () => {
  const draws = [
    ...Object.values(LAWS).map((law) => [law.call, law.args(new State(""))]),
    [ROLL, ["(4d6dl1 + 2) × 3"]],
    [BETWEEN, [-5e14, 3e9]],
    [LAWS.normal.call, [-1e20, 1e-7]],
    [LAWS.truncated_normal.call, [0, 1, -Infinity, 2]],
    [LAWS.truncated_normal.call, [0, 1, 0, Infinity]],
    [LAWS.uniform_f32.call, [-0.1, 3]],
    [LAWS.binomial.call, [1e15, 0.5]],
  ].map(([call, args], i) => ({ variable: `value${i}`, call, args }));
  const program = drawProgram({ seed: AWKWARD, child: "laws", draws });
  assert.equal(program.output.split("\n").length, draws.length);
  for (const [name, language] of Object.entries(LANGUAGES)) {
    offer("laws", name, `${program.write(language)}\n`, program.output);
  }
});

test("two engines can be written in each language", () => {
  const program = enginesProgram({ seed: AWKWARD, engines: ["sfc64", "randu"] });
  assert.equal(new Set(program.output.split("\n")).size, 2);
  for (const [name, language] of Object.entries(LANGUAGES)) {
    offer("engines", name, `${program.write(language)}\n`, program.output);
  }
});

test("a zero in a seed is kept, or refused where strings cannot hold it", () => {
  const program = enginesProgram({ seed: "a\x007", engines: ["sfc32"] });
  const { GDScript, ...others } = LANGUAGES;
  assert.throws(() => program.write(GDScript), /cannot contain U\+0000/);
  for (const [name, language] of Object.entries(others)) {
    offer("zero", name, `${program.write(language)}\n`, program.output);
  }
});
