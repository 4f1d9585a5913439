// One seed drives the whole page, and lives in the address so that it can be shared.

import { Rng } from "sameseed";
import { showDistribution } from "./distributions.js";
import { find, setText } from "./dom.js";
import { showDungeon } from "./dungeon.js";
import { showEngines } from "./engines.js";

const box = find("#seed", HTMLInputElement);
const link = find("#share", HTMLAnchorElement);

/**
 * A seed that is refused leaves the last good world on show.
 * @param {string} seed
 */
function show(seed) {
  try {
    new Rng(seed);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    box.ariaInvalid = "true";
    setText("#seed-error", error.message);
    return false;
  }
  box.ariaInvalid = "false";
  setText("#seed-error", "");
  setText("#copied", "");
  link.href = new URL(`#${new URLSearchParams({ seed })}`, location.href).href;
  showDistribution(seed);
  showEngines(seed);
  showDungeon(seed);
  return true;
}

function showTyped() {
  if (show(box.value)) history.replaceState(null, "", link.href);
}

const FIRST_SEED = "Moria";

function showAddress() {
  const seed = new URLSearchParams(location.hash.slice(1)).get("seed") ?? FIRST_SEED;
  box.value = seed;
  if (!show(seed) && !link.href) {
    show(FIRST_SEED);
    show(seed);
  }
}

box.addEventListener("input", showTyped);
addEventListener("hashchange", showAddress);
find("#new-seed", HTMLButtonElement).addEventListener("click", () => {
  box.value = String(new Rng().below(1e9));
  showTyped();
});
find("#copy-link", HTMLButtonElement).addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(link.href);
    setText("#copied", "Copied.");
  } catch {
    setText("#copied", "The browser refused: copy the address instead.");
  }
});
showAddress();
