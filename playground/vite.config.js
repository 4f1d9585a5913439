import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default {
  root: path("."),
  base: "./",
  resolve: { alias: { "chart.js": path("../bindings/js/tools/node_modules/chart.js") } },
  cacheDir: path("../target/js/vite"),
  build: { outDir: path("../target/playground"), emptyOutDir: true, chunkSizeWarningLimit: 1200 },
  preview: { host: "127.0.0.1" },
};
