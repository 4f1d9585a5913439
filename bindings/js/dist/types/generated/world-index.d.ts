export * from "./world.js";
export { Recipe } from "./recipes.js";
