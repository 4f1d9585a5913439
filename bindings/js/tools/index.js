// The development dependencies, for tests and benchmarks outside this folder.

import { createRequire } from "node:module";

export const require = createRequire(import.meta.url);

export const importVite = () => import("vite");

/** Opens `address` in headless Chromium for `use`. An error there, or a request elsewhere, fails. */
export async function withPage(address, use, options = {}) {
  const browser = await require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const context = await browser.newContext(options);
    const problems = [];
    await context.route(
      (url) => url.origin !== new URL(address).origin,
      (route) => {
        problems.push(`outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    context.on("weberror", (event) => problems.push(event.error().stack));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const page = await context.newPage();
    await page.goto(address);
    await use(page).catch((error) => problems.push(error.stack));
    if (problems.length > 0) throw new Error(problems.join("\n"));
  } finally {
    await browser.close();
  }
}
