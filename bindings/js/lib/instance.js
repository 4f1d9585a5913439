// Starts a WebAssembly module, and guards the ways in and out of it, so that no exception breaks it.

/** @typedef {(...args: number[]) => any} Export */

/**
 * @param {string} binary The module, as text.
 * @param {Record<string, (...args: number[]) => unknown>} host What it imports.
 */
export function instantiate(binary, host) {
  /** Where the next call's stack begins, in the module's memory. */
  const stack = { top: 0 };

  /**
   * A program may have replaced a built-in with code that calls us, which must not reuse the stack.
   * @type {(call: (...args: number[]) => unknown) => (...args: number[]) => unknown}
   */
  const wayOut =
    (call) =>
    (...args) => {
      const { top } = stack;
      try {
        stack.top = stackPointer.value;
        return call(...args);
      } finally {
        stack.top = top;
      }
    };

  /**
   * `enter` throws unless the host's stack has room for a whole call, and resets the module's own.
   * @type {(call: Export) => Export}
   */
  const wayIn =
    (call) =>
    (...args) => {
      enter(stack.top);
      return call(...args);
    };

  // Inlined and compiled at once, so that importing needs no fetch, no await and no bundler plugin.
  const imports = { host: wrapAll(host, wayOut) };
  const { exports } = start(binary, imports);
  const enter = /** @type {Export} */ (exports.enter);
  const stackPointer = /** @type {WebAssembly.Global} */ (exports.__stack_pointer);
  stack.top = stackPointer.value;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  // V8 keeps a large object as a hash table, unless it is a prototype. Only then are calls inlined.
  /** @type {Record<string, Export>} */
  const calls = Object.create(wrapAll(exports, wayIn));
  /** @param {string} part Functions that were split off. They share the module's memory. */
  const addPart = (part) => start(part, { "": exports });
  return { calls, memory, addPart };
}

/** @type {(text: string, imports: WebAssembly.Imports) => WebAssembly.Instance} */
const start = (text, imports) =>
  new WebAssembly.Instance(new WebAssembly.Module(decode(text)), imports);

/**
 * Each byte is an ASCII character. After `^` that has 128 added, and after `_` it stands for itself.
 * @param {string} text
 */
function decode(text) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const high = text[i] === "^" ? 128 : 0;
    if (high || text[i] === "_") i++;
    bytes[length++] = high + text.charCodeAt(i);
  }
  return bytes.subarray(0, length);
}

/**
 * @template F
 * @param {object} members
 * @param {(call: F) => F} wrap
 * @returns {Record<string, F>}
 */
function wrapAll(members, wrap) {
  const functions = Object.entries(members).filter(([, value]) => typeof value === "function");
  return Object.fromEntries(functions.map(([name, call]) => [name, wrap(call)]));
}
