// The development dependencies, for tests and benchmarks outside this folder.

import { createRequire } from "node:module";

export const require = createRequire(import.meta.url);

export const importVite = () => import("vite");

/** Runs `use` on a page of headless Chromium. Any error there, or outside request, fails it. */
export async function withPage(use, options = {}) {
  const browser = await require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const context = await browser.newContext(options);
    const problems = [];
    await context.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => {
        problems.push(`outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    context.on("weberror", (event) => problems.push(event.error().stack));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const result = await use(await context.newPage()).catch((error) => problems.push(error.stack));
    if (problems.length > 0) throw new Error(problems.join("\n"));
    return result;
  } finally {
    await browser.close();
  }
}
