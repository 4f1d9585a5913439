// All that the page shows follows from one state: the text of each field, as it was typed.

/**
 * @template [T=unknown]
 * @typedef {object} Field
 * @property {string} key Its name in the address.
 * @property {string} label
 * @property {string} initial
 * @property {(text: string) => T} read Throws a RangeError if it cannot.
 */

/** @typedef {[field: Field, value: string | number][]} Changes */

export class State {
  #texts;

  /** @param {string} address What follows the "#". */
  constructor(address) {
    this.#texts = new URLSearchParams(address);
  }

  /** @param {Field} field */
  text(field) {
    return this.#texts.get(field.key) ?? field.initial;
  }

  /**
   * @template T
   * @param {Field<T>} field
   */
  get(field) {
    return field.read(this.text(field));
  }

  /** @param {Changes} changes */
  with(changes) {
    const next = new State(this.address);
    for (const [{ key }, value] of changes) next.#texts.set(key, String(value));
    return next;
  }

  /**
   * These fields and no others, with none left to a default that a later page might change.
   * @param {Field[]} fields
   */
  only(fields) {
    return new State("").with(fields.map((field) => [field, this.text(field)]));
  }

  get address() {
    return this.#texts.toString();
  }
}

/**
 * Why the library or a field refuses, or "" if `attempt` succeeds.
 * @param {() => unknown} attempt
 */
export function refusal(attempt) {
  try {
    attempt();
    return "";
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/**
 * `make`, which is not called again while its arguments stay the same.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...args: Arguments) => Result} make
 * @returns {(...args: Arguments) => Result}
 */
export function remembered(make) {
  /** @type {{ key: string, result: Result } | undefined} */
  let last;
  return (...args) => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, result: make(...args) };
    return last.result;
  };
}
