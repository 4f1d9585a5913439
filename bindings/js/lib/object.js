// What serialisers, copiers and comparers see of an object whose state is in the core.
//
// They go by own enumerable properties. With none, every object would be `{}`, and equal to any other.

/** @import { Handle } from "./handle.js" */

/** Structured cloning would drop the class. It refuses a symbol, and prints it in the error. */
const UNCLONEABLE = Symbol("a sameseed object: send its token(), or what it was made from");

/** An object's state at one moment. */
class Snapshot {
  /** @param {string | Uint8Array} state A token, or else the object's memory. */
  constructor(state) {
    this.state = state;
    this.uncloneable = UNCLONEABLE;
  }

  toJSON() {
    if (typeof this.state === "string") return this.state;
    throw new TypeError("this sameseed object has no saved form: save what it was made from");
  }
}

/** The base of every class. One with a `token` method is saved and compared by that. */
export class CoreObject {
  #handle;

  /** Shared, so that all objects of a class keep one shape. */
  static #STATE = {
    enumerable: true,
    /** @this {CoreObject} */
    get() {
      return this.#snapshot();
    },
  };

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
    Object.defineProperty(this, "sameseed", CoreObject.#STATE);
  }

  /** The token. An object with no saved form throws a `TypeError`. */
  toJSON() {
    return this.#snapshot().toJSON();
  }

  #snapshot() {
    const { token } = /** @type {{ token?: () => string }} */ (this);
    return new Snapshot(token ? token.call(this) : this.#handle.view().slice());
  }
}
