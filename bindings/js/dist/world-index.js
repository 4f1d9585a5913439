// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
export { Recipe } from "./recipes.js";
export * from "./world.js";
