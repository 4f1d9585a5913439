// `bundle.js FOLDER ENTRY [BINARY]` joins and minifies one entry point of ../lib.
//
// Each bundle has its own copy of the helpers, and so of their state. It imports its module from
// BINARY, and the other bundles that it needs, all from its own folder.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const [folder, entry, binary] = process.argv.slice(2);
const beside = {
  "./binary.js": `./${binary}`,
  "./generated/binary.js": `./${binary}`,
  "./generated/sameseed.js": "./sameseed.js",
  "./world.js": "./world.js",
  "./recipes.js": "./recipes.js",
};

await build({
  input: fileURLToPath(new URL(`../lib/generated/${entry}.js`, import.meta.url)),
  plugins: [
    { name: "beside", resolveId: (id) => beside[id] && { id: beside[id], external: true } },
  ],
  output: {
    file: `${folder}/${entry}.js`,
    // With no line breaks, Node would print the whole script with each uncaught error.
    minify: { compress: true, mangle: true, codegen: { removeWhitespace: false } },
    comments: { annotation: true, jsdoc: false, legal: false },
    keepNames: true,
    postBanner: "// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.",
  },
});
