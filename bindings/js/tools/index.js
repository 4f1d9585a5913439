// The development dependencies, for tests and benchmarks outside this folder.

import { createRequire } from "node:module";

export const require = createRequire(import.meta.url);

export const importVite = () => import("vite");

const LAUNCHES = {
  Chromium: {
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // It will not start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  Firefox: {
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { "dom.events.testing.asyncClipboard": true },
  },
};

export const BROWSERS = Object.keys(LAUNCHES);

/** Opens `address` in a headless browser for `use`. An error there, or a request elsewhere, fails. */
export async function withPage(address, use, name = "Chromium") {
  const browser = await require("puppeteer-core").launch({ ...LAUNCHES[name], timeout: 120_000 });
  try {
    const problems = [];
    const page = await browser.newPage();
    // Requests are only watched: when Puppeteer intercepts them, a worker's imports can hang.
    page.on("request", (request) => {
      const url = request.url();
      const isOwn = url.startsWith("data:") || new URL(url).origin === new URL(address).origin;
      if (!isOwn) problems.push(`outside request: ${url}`);
    });
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.goto(address);
    await use(page).catch((error) => problems.push(error.stack));
    if (problems.length > 0) throw new Error(problems.join("\n"));
  } finally {
    await browser.close();
  }
}

export const textOf = async (page, selector) =>
  (await page.waitForSelector(selector)).evaluate((element) => element.textContent);
