// Reads a number in the ways that people write one.

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const INFINITE = /^[+-]?(inf|infinite|infinity|∞)$/i;

/** As 1,000.5 or 1 000.5, and then as 1.000,5 or 1 000,5. A lone point is always a decimal one. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([ ,_'’]\d{3})+(\.\d*)?$/;
const GROUPED_WITH_COMMA = /^[+-]?[1-9]\d{0,2}(([ .'’]\d{3})+,\d+|(\.\d{3}){2,})$/;

const TIMES_POWER_OF_TEN = /^(.+?) ?[*×x·] ?10\^([+-]?\d+)$/;
const POWER = /^([+-]?)(\d{1,9})\^([+-]?)(\d{1,3})$/;

/** @param {string} text Its wide digits, raised digits and unusual spaces become ASCII. */
const plainly = (text) =>
  text
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/[\s\uff01-\uff5e⁺⁻⁰¹²³⁴-⁹]/g, (it) => it.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/ ?(\*\*|\^) ?/, "^")
    .trim();

/**
 * A decimal times a power of ten, rounded only once, or NaN.
 * @type {(text: string, label: string, powerOfTen?: number) => number}
 */
function readDecimal(text, label, powerOfTen = 0) {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [large, small] = [text.replace(",", ""), text.replace(",", ".")];
    throw new RangeError(`${label} is “${text}”, which may be ${large} or ${small}: write one`);
  }
  let bare = text.replace(",", ".");
  if (GROUPED.test(text)) bare = text.replace(/[ ,_'’]/g, "");
  else if (GROUPED_WITH_COMMA.test(text)) bare = text.replace(/[ .'’]/g, "").replace(",", ".");
  if (!DECIMAL.test(bare)) return NaN;
  const [digits, exponent = 0] = bare.split(/e/i);
  return Number(`${digits}e${Number(exponent) + powerOfTen}`);
}

/** @type {(text: string, label: string) => number} A decimal or a power, or else NaN. */
function readTerm(text, label) {
  const scaled = TIMES_POWER_OF_TEN.exec(text);
  if (scaled) return readDecimal(scaled[1], label, Number(scaled[2]));
  const [, sign, base, exponentSign, exponent] = POWER.exec(text) ?? [];
  if (!base) return readDecimal(text, label);
  if (base === "10") return Number(`${sign}1e${exponentSign}${exponent}`);
  // Browsers round `**` on floats in different ways, and a link must mean the same in each.
  const power = Number(`${sign}${BigInt(base) ** BigInt(exponent)}`);
  return exponentSign === "-" ? 1 / power : power;
}

/** @type {(text: string, label: string) => number} A term, a percentage or a ratio, or else NaN. */
function readExpression(text, label) {
  if (text.endsWith("%")) return readDecimal(text.slice(0, -1).trim(), label, -2);
  const [above, below = "1", ...rest] = text.split(/\/| in /).map((it) => it.trim());
  return rest.length > 0 ? NaN : readTerm(above, label) / readTerm(below, label);
}

/** @type {(text: string, label: string) => number} */
export function readNumber(text, label) {
  const plain = plainly(text);
  const value = readExpression(plain, label);
  if (Number.isFinite(value)) return value;
  const kind = Number.isNaN(value) && !INFINITE.test(plain) ? "number" : "finite number";
  throw new RangeError(
    `${label} must be a ${kind}, and is ${plain ? `“${text.trim()}”` : "empty"}`,
  );
}

/** @type {(text: string, label: string) => number} */
export function readNumberOrInfinity(text, label) {
  const plain = plainly(text);
  if (!INFINITE.test(plain)) return readNumber(text, label);
  return plain.startsWith("-") ? -Infinity : Infinity;
}
