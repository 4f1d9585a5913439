export { Bag } from "./bag.js";
export { engines } from "./engines.js";
export { Rng } from "./rng.js";
export * as stats from "./stats.js";
export { Weighted } from "./weighted.js";
