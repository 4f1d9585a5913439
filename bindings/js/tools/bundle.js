// `bundle.js FILE` joins and minifies ../lib into FILE, which imports binary.js from its own folder.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";

await build({
  input: fileURLToPath(new URL("../lib/index.js", import.meta.url)),
  external: ["./binary.js"],
  output: {
    file: process.argv[2],
    minify: true,
    keepNames: true,
    postBanner: "// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.",
  },
});
