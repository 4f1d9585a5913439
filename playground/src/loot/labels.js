// Short labels for names that are too long for a chest. No two are alike.

/** @param {string} name "Potion of Mana", "potion_mana" and "PotionMana" all end in one word. */
const wordsOf = (name) => name.split(/[\s_:./,()-]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);

/** @type {(text: string, fits: (label: string) => boolean) => string} */
function longestStart(text, fits) {
  let start = "";
  for (const character of text) {
    // A piece of a word is kept only if it is all there is.
    if (!fits(start + character)) return character === " " ? start : start.replace(/ \S*$/, "");
    start += character;
  }
  return start;
}

/** @type {(names: string[], fits: (label: string) => boolean) => Map<string, string>} By name. */
export function shortLabels(names, fits) {
  const allWords = names.flatMap(wordsOf);
  /** @param {string} name From its rarest word on, since that tells it from the others. */
  function telling(name) {
    const words = wordsOf(name);
    const counts = words.map((word) => allWords.filter((it) => it === word).length);
    return words.slice(counts.indexOf(Math.min(...counts))).join(" ");
  }
  /** @param {string} name */
  const initials = (name) =>
    wordsOf(name)
      .map((word) => (/^\d+$/.test(word) ? word : [...word][0]))
      .join("");

  /** The most readable first. @type {((name: string) => string)[]} */
  const ways = [
    (name) => (fits(name) ? name : ""),
    (name) => longestStart(telling(name), fits),
    (name) => longestStart(initials(name), fits),
    (name) => longestStart(`${names.indexOf(name) + 1}·${telling(name)}`, fits),
  ];
  /** @type {Map<string, string>} */
  const labels = new Map();
  for (const shorten of ways) {
    const left = names.filter((name) => !labels.has(name));
    const tried = left.map(shorten);
    const all = [...labels.values(), ...tried];
    tried.forEach((label, i) => {
      if (label && all.indexOf(label) === all.lastIndexOf(label)) labels.set(left[i], label);
    });
  }
  return labels;
}
