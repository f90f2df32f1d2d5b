import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { onCleanup } from "./cleanup.mjs";
import { patienceMs } from "./until.mjs";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const laptop = { viewport: { width: 1366, height: 768 } };
export const projector = { viewport: { width: 1920, height: 1080 } };

/** Chromium takes this name for loopback, yet treats it like any host on plain HTTP: no clipboard, no crypto. */
export const insecureHost = "school.test";

function chromiumPath() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((directory) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(directory, name)));
  const path = process.env.KALAH_CHROMIUM ?? candidates.find(existsSync);
  assert.ok(path, "Chromium is missing: install it, or set KALAH_CHROMIUM");
  return path;
}

// Chromium otherwise prepares its own address bar and a spare renderer for every window, which costs more than the page.
const unusedFeatures = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
  "AutofillServerCommunication",
];
const args = [
  "--disable-gpu",
  "--no-proxy-server",
  `--disable-features=${unusedFeatures}`,
  `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`,
];

const browsers = new WeakMap();

function browserFor(t) {
  if (!browsers.has(t)) {
    const launching = chromium.launch({ executablePath: chromiumPath(), args });
    browsers.set(t, launching);
    onCleanup(t, async () => (await launching).close());
  }
  return browsers.get(t);
}

/**
 * One person's browser, with its own storage, showing `path` of anything with a `url`. `options` are those of a
 * Playwright context; motion is reduced unless they say otherwise. The test fails if a page throws, breaks its
 * Content-Security-Policy or asks another host for anything. `page.context().newPage()` opens a second tab.
 */
export async function openPage(t, site, path = "/", options = {}) {
  const browser = await browserFor(t);
  const context = await browser.newContext({ ...laptop, reducedMotion: "reduce", baseURL: site.url, ...options });
  context.setDefaultTimeout(patienceMs);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const text = message.text();
    if (message.type() === "error" && !/^(Failed to load resource|WebSocket )/.test(text)) faults.push(text);
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== new URL(site.url).hostname) faults.push(request.url());
  });
  onCleanup(t, () => assert.deepEqual(faults, []));
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Fails with what axe-core finds on the page as it now stands. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual(found, [], `${page.url()}\n${found.join("\n")}`);
}
