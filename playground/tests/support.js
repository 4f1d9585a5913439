import { mkdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../src/code/languages.js";

export const OUT = "target/playground-test";
mkdirSync(`${OUT}/code`, { recursive: true });

export const AWKWARD = `<img src=x onerror=alert(1)></code>"'\`\${x}{0}%s \\n ??/ ???) #&=+%41 é1e\u0301 🎲1\u2028\u202e7\\`;

/** `cargo xtask test playground` goes on to run the code, and to compare what it prints. */
export function offer(name, language, code, output) {
  writeFileSync(`${OUT}/code/${name}.${LANGUAGES[language].extension}`, code);
  writeFileSync(`${OUT}/code/${name}.txt`, output);
}
