// The code for what is on show, in the chosen language.

import { preset } from "../controls.js";
import { find, setText } from "../dom.js";
import { choiceField } from "../fields.js";
import { refusal } from "../state.js";
import { LANGUAGES } from "./languages.js";

/** @import { State } from "../state.js" */
/** @import { Program } from "./program.js" */

export const LANGUAGE = choiceField("language", "the language", Object.keys(LANGUAGES));

find("#languages", HTMLElement).append(
  ...LANGUAGE.choices.map((name) => preset(name, [[LANGUAGE, name]])),
);

/** @type {(program: Program, state: State) => string} */
export const codeOf = (program, state) => `${program.write(LANGUAGES[state.get(LANGUAGE)])}\n`;

/** @type {(makeProgram: () => Program, state: State) => void} */
export function showCode(makeProgram, state) {
  const message = refusal(() => {
    const program = makeProgram();
    setText("#code", codeOf(program, state));
    setText("#output", program.output);
  });
  if (message) {
    setText("#code", `There is no code: ${message}`);
    setText("#output", "");
  }
}
