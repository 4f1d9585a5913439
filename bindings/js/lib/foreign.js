// How the other entry points, each with a module of its own, read a generator of the main one.

import { Rng } from "./generated/sameseed.js";

/**
 * A generator's handle. Its `view` means the same to every module of one build.
 * @type {(rng: Rng) => import("./handle.js").Handle}
 */
export const handleOf = Reflect.get(Rng, Symbol.for("sameseed.handleOf"));
