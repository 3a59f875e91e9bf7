// Chromium with no GPU, and the built site on a plain host.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { readSite, serve } from "../serve/server.js";
import { Player } from "./player.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */

const ROOT = join(import.meta.dirname, "../..");
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
const GRAPHICS = {
  webgpu: [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-webgpu-adapter=swiftshader",
    "--use-angle=swiftshader",
  ],
  webgl: ["--use-angle=swiftshader", "--disable-features=WebGPUService"],
  none: ["--disable-gpu", "--disable-3d-apis", "--disable-features=WebGPUService"],
};
/** Generous, as frames are drawn by a processor that other work may share. */
export const PATIENCE_MS = 120_000;
const FOLDER = "some/folder/";

export const BACKENDS = /** @type {const} */ (["webgpu", "webgl"]);
export const builtSite = await readSite(join(ROOT, "dist/web"));

/**
 * A browser and a host of the test's own. The site lies in a sub-folder, and a test may change it.
 * @param {TestContext} test
 * @param {BrowserContextOptions & { graphics?: keyof typeof GRAPHICS, flags?: string[] }} options
 */
export async function launch(test, { graphics = "webgpu", flags = [], ...options } = {}) {
  const site = new Map(builtSite);
  const host = {
    site,
    /** @type {string[]} */
    requested: [],
    /** @type {(path: string) => Buffer | undefined | Promise<Buffer | undefined>} */
    answer: (path) => site.get(path),
    stop: () => server.stop(),
  };
  /** @type {Awaited<ReturnType<typeof serve>>} */
  const server = await serve((path) => {
    if (!path.startsWith(FOLDER)) return undefined;
    host.requested.push(path.slice(FOLDER.length));
    return host.answer(path.slice(FOLDER.length));
  }, 0);
  test.after(server.stop);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: [...QUIET, ...GRAPHICS[graphics], ...flags],
    timeout: PATIENCE_MS,
  });
  test.after(() => browser.close());
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const player = new Player(page, `http://localhost:${server.port}/${FOLDER}`, PATIENCE_MS);
  return { host, page, player };
}

/** @param {string} program */
function which(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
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
