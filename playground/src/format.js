// Numbers as people read them. A small one keeps its digits, and never reads as 0.

/** @type {(x: number, digits?: number) => string} */
export function decimal(x, digits = 5) {
  if (Number.isNaN(x)) return "none";
  if (!Number.isFinite(x)) return "infinite, or too large";
  return String(Number.isInteger(x) && Math.abs(x) < 1e16 ? x : Number(x.toPrecision(digits)));
}

/**
 * With as many digits as tell it from others of this spread, and none that are only rounding.
 * @type {(x: number, spread: number) => string}
 */
export function among(x, spread) {
  if (!(spread > 0 && spread < Infinity)) return decimal(x);
  if (Math.abs(x) < 1e-13 * spread) return "0";
  const digits = 5 + Math.floor(Math.log10(Math.abs(x))) - Math.floor(Math.log10(spread));
  return decimal(x, Math.max(5, Math.min(15, digits - 1)));
}

/** @type {(x: number, digits: number) => string} With an exponent, where that is much shorter. */
export function compact(x, digits) {
  const rounded = Number(x.toPrecision(digits));
  const [plain, short] = [String(rounded), rounded.toExponential()].map((it) =>
    it.replace("+", ""),
  );
  return short.length + 1 < plain.length && (Math.abs(x) >= 1e6 || Math.abs(x) < 1e-3)
    ? short
    : plain;
}

/** @param {number} chance */
export function percent(chance) {
  if (chance < 1 && chance > 0.999999) return "over 99.9999%";
  return `${decimal(100 * chance, chance > 0.999 ? 6 : 4)}%`;
}
