// Chromium with no GPU, and the built site on a plain host.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { readSite, serve } from "../serve/server.js";
import { openChromium, PATIENCE_MS } from "./chromium.js";
import { Player } from "./player.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { Graphics } from "./chromium.js" */
/** @import { Answer } from "../serve/server.js" */
/** @typedef {{ after: (end: () => unknown) => void }} Test */

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = "some/folder/";

export const BACKENDS = /** @type {const} */ (["webgpu", "webgl"]);
export const builtSite = await readSite(join(ROOT, "dist/web"));

/**
 * A host of the test's own. The site lies in a sub-folder, and a test may change it.
 * @param {Test} test
 */
export async function hostSite(test) {
  const site = new Map(builtSite);
  const host = {
    site,
    /** @type {string[]} */
    requested: [],
    /** @type {(path: string) => Answer | Promise<Answer>} */
    answer: (path) => site.get(path),
    stop: () => server.stop(),
  };
  /** @type {(path: string) => ReturnType<typeof host.answer>} */
  const find = (path) => {
    if (!path.startsWith(FOLDER)) return undefined;
    host.requested.push(path.slice(FOLDER.length));
    return host.answer(path.slice(FOLDER.length));
  };
  // A test may change the page, but never a file of the release.
  const findCopy = (/** @type {string} */ path) =>
    path.includes("/release-") ? builtSite.get(path.slice(FOLDER.length)) : undefined;
  /** @type {Awaited<ReturnType<typeof serve>>} */
  const server = await serve(find, 0, findCopy);
  test.after(server.stop);
  return { host, address: `http://localhost:${server.port}/${FOLDER}` };
}

/**
 * Chromium, and a host for it.
 * @param {Test} test
 * @param {BrowserContextOptions & { graphics?: Graphics, flags?: string[] }} options
 */
export async function launch(test, { graphics = "webgpu", flags = [], ...options } = {}) {
  const { host, address } = await hostSite(test);
  const browser = await openChromium(graphics, flags);
  test.after(() => browser.close());
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const player = new Player(page, address, PATIENCE_MS);
  return { host, page, player };
}

/**
 * Runs the native game's debug build.
 * @param {string[]} args
 * @param {string} [input]
 */
export function native(args, input = "") {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/tercet");
  return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });
}
