import { Rng } from "./generated/sameseed.js";
/**
 * A generator's handle. Its `view` means the same to every module of one build.
 * @type {(rng: Rng) => import("./handle.js").Handle}
 */
export declare const handleOf: (rng: Rng) => import("./handle.js").Handle;
