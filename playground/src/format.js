// Numbers as people read them. A small one keeps its digits, and never reads as 0.

/** @type {(x: number, digits?: number) => string} */
export function decimal(x, digits = 5) {
  if (Number.isNaN(x)) return "none";
  if (!Number.isFinite(x)) return "infinite";
  return String(Number.isInteger(x) && Math.abs(x) < 1e16 ? x : Number(x.toPrecision(digits)));
}

/** @param {number} chance */
export function percent(chance) {
  if (chance < 1 && chance > 0.999999) return "over 99.9999%";
  return `${decimal(100 * chance, chance > 0.999 ? 6 : 4)}%`;
}
