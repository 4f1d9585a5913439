import { appendFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const SITE = path("../target/playground");
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** Vite lists the npm packages that it bundles, but cannot see inside the WebAssembly. */
const libraryNotices = {
  name: "library-notices",
  writeBundle() {
    const notices = readFileSync(path(`../${NOTICES}`), "utf8");
    appendFileSync(`${SITE}/${NOTICES}`, `\n## sameseed's WebAssembly\n\n${notices}`);
  },
};

export default {
  root: path("."),
  base: "./",
  resolve: {
    alias: [
      {
        find: /^(?=@codemirror\/|@lezer\/|chart\.js$|fflate$)/,
        replacement: path("../bindings/js/tools/node_modules/"),
      },
    ],
  },
  cacheDir: path("../target/js/vite"),
  plugins: [libraryNotices],
  build: {
    outDir: SITE,
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    license: { fileName: NOTICES },
    modulePreload: { polyfill: false },
  },
  preview: { host: "127.0.0.1" },
};
