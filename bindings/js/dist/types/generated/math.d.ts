export { checksum } from "../checksum.js";
export * from "./math-functions.js";
