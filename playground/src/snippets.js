// The first numbers of the dungeon, as a whole program in each language.

import { Rng } from "sameseed";

/** @type {(code: number, digits: number) => string} */
const hex = (code, digits) => code.toString(16).toUpperCase().padStart(digits, "0");

/**
 * A string literal in plain ASCII, which no editor, compiler or code page can read as anything else.
 * @type {(text: string, escape: (character: string, code: number) => string) => string}
 */
function literal(text, escape) {
  const spell = (/** @type {string} */ character) =>
    '"\\'.includes(character)
      ? `\\${character}`
      : escape(character, Number(character.codePointAt(0)));
  return `"${text.replace(/["\\]|[^ -~]/gu, spell)}"`;
}

/** @param {string} text For Rust and JavaScript. */
const braced = (text) => literal(text, (_, code) => `\\u{${hex(code, 1)}}`);

/** @param {string} text For Python and C#. */
const padded = (text) =>
  literal(text, (_, code) => (code > 0xffff ? `\\U${hex(code, 8)}` : `\\u${hex(code, 4)}`));

/**
 * For C and C++. An octal escape, unlike a hex one, cannot swallow the next character, and
 * "??" could begin a trigraph.
 * @param {string} text
 */
function octal(text) {
  const bytes = (/** @type {string} */ character) => [...new TextEncoder().encode(character)];
  const spell = (/** @type {number} */ byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  return literal(text, (character) => bytes(character).map(spell).join("")).replace(
    /(?<=\?)\?/g,
    "\\?",
  );
}

/** @type {Record<string, (seed: string) => string>} */
export const SNIPPETS = {
  JavaScript: (seed) => `import { Rng } from "sameseed";

const rooms = new Rng(${braced(seed)}).derive("rooms");
const count = rooms.between(4, 7);
const width = rooms.between(4, 10);
const height = rooms.between(3, 5);
console.log(\`\${count} \${width} \${height}\`);`,

  Python: (seed) => `from sameseed import Rng

rooms = Rng(${padded(seed)}).derive("rooms")
count = rooms.between(4, 7)
width = rooms.between(4, 10)
height = rooms.between(3, 5)
print(count, width, height)`,

  "C#": (seed) => `using System;
using SameSeed;

Rng rooms = new Rng(${padded(seed)}).Derive("rooms");
int count = rooms.Between(4, 7);
int width = rooms.Between(4, 10);
int height = rooms.Between(3, 5);
Console.WriteLine($"{count} {width} {height}");`,

  "C++": (seed) => `#include <iostream>
#include <sameseed.hpp>
using namespace std::literals;

int main() {
  auto rooms = sameseed::Rng(${octal(seed)}s).derive("rooms");
  int count = rooms.between(4, 7);
  int width = rooms.between(4, 10);
  int height = rooms.between(3, 5);
  std::cout << count << ' ' << width << ' ' << height << '\\n';
}`,

  C: (seed) => `#include <sameseed.h>
#include <stdio.h>

int main(void) {
  const char seed[] = ${octal(seed)};
  sameseed_rng *world, *rooms;
  int64_t count, width, height;
  if (sameseed_from_text("sfc32", seed, sizeof seed - 1, &world) ||
      sameseed_derive_text(world, "rooms", 5, &rooms) ||
      sameseed_between(rooms, 4, 7, &count) ||
      sameseed_between(rooms, 4, 10, &width) ||
      sameseed_between(rooms, 3, 5, &height)) {
    fprintf(stderr, "%s\\n", sameseed_last_error());
    return 1;
  }
  printf("%d %d %d\\n", (int)count, (int)width, (int)height);
  sameseed_free(rooms);
  sameseed_free(world);
}`,

  Rust: (seed) => `use sameseed::{Result, Rng};

fn main() -> Result<()> {
    let mut rooms = Rng::new(${braced(seed)})?.derive("rooms");
    let count = rooms.between(4, 7)?;
    let width = rooms.between(4, 10)?;
    let height = rooms.between(3, 5)?;
    println!("{count} {width} {height}");
    Ok(())
}`,
};

/**
 * What every snippet prints.
 * @param {string} seed
 */
export function printed(seed) {
  const rooms = new Rng(seed).derive("rooms");
  return [rooms.between(4, 7), rooms.between(4, 10), rooms.between(3, 5)].join(" ");
}
