// Frames of sprites in Chromium, in our page and in the peers'.

import { join } from "node:path";
import { bundle } from "../../../web/build/code.js";
import { readSite, serve } from "../../../web/serve/server.js";
import { openChromium, PATIENCE_MS } from "../../../web/test/chromium.js";

/** @typedef {Awaited<ReturnType<Awaited<ReturnType<typeof openChromium>>["newPage"]>>} Page */
/**
 * @typedef {object} Gated A page whose frames come one at a time.
 * @property {Page} page
 * @property {(rasterises?: boolean) => Promise<number>} frame Runs the next frame that draws all
 *   the sprites, and gives its milliseconds from the first script to the last pixel.
 * @property {(work: () => Promise<unknown>) => Promise<number>} scriptNs The main thread's
 *   processor time in scripts.
 */

const HERE = import.meta.dirname;
/** Enough for the compilers of JavaScript and wasm to have done their best. */
const WARM_UP = 40;

/** Our built site, with the peers' pages beside it. */
async function site() {
  const files = await readSite(join(HERE, "../../../dist/web"));
  for (const peer of ["pixi", "phaser"]) {
    files.set(`${peer}.js`, Buffer.from(await bundle(join(HERE, `../${peer}/main.js`))));
    const page = `<body style="margin: 0"><script type="module" src="${peer}.js"></script>`;
    files.set(`${peer}.html`, Buffer.from(page));
  }
  return files;
}

/**
 * @param {"webgpu" | "webgl"} backend
 * @param {string} address Within the site.
 * @param {number} sprites
 * @param {(page: Gated) => Promise<number>} measure
 */
async function withPage(backend, address, sprites, measure) {
  const files = await site();
  const server = await serve((path) => files.get(path), 0);
  const browser = await openChromium(backend).catch((error) => {
    server.stop();
    throw error;
  });
  try {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.addInitScript(await bundle(join(HERE, "gate.js"), "iife"));
    await page.goto(`http://localhost:${server.port}/${address}`);
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const scriptSeconds = async () => {
      const { metrics } = await tools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN;
    };

    /** @type {Gated["frame"]} */
    const frame = async (rasterises = false) => {
      const call = { expression: `passFrame(${rasterises})`, awaitPromise: true };
      for (const deadline = Date.now() + PATIENCE_MS; !errors[0] && Date.now() < deadline; ) {
        const { result } = await tools.send("Runtime.evaluate", { ...call, returnByValue: true });
        if (result.value.quads >= sprites) return result.value.ms;
      }
      throw new Error(`${address} does not draw ${sprites} sprites with ${backend}. ${errors}`);
    };
    /** @type {Gated["scriptNs"]} */
    const scriptNs = async (work) => {
      const before = await scriptSeconds();
      await work();
      return ((await scriptSeconds()) - before) * 1e9;
    };
    for (let count = 0; count < WARM_UP; count++) await frame();
    return await measure({ page, frame, scriptNs });
  } finally {
    await browser.close();
    server.stop();
  }
}

/**
 * @param {number} count An odd number.
 * @param {() => Promise<number>} sample
 */
async function median(count, sample) {
  const samples = [];
  while (samples.length < count) samples.push(await sample());
  return samples.sort((a, b) => a - b)[count >> 1] ?? Number.NaN;
}

/**
 * A frame's time in scripts on WebGPU, in nanoseconds a sprite.
 * @param {string} address
 * @param {number} sprites
 */
export function scriptNsPerSprite(address, sprites) {
  return withPage("webgpu", address, sprites, async ({ frame, scriptNs }) => {
    return (await median(41, () => scriptNs(frame))) / sprites;
  });
}

/**
 * A whole frame's milliseconds on WebGL2, with its rasterising.
 * @param {string} address
 * @param {number} sprites
 */
export function wholeFrameMs(address, sprites) {
  return withPage("webgl", address, sprites, ({ frame }) => median(15, () => frame(true)));
}

/**
 * The time in scripts to fill a layer again and upload it, on WebGL2, in nanoseconds a sprite.
 * @param {string} address
 * @param {number} sprites
 */
export function fillNsPerSprite(address, sprites) {
  return withPage("webgl", address, sprites, async ({ page, frame, scriptNs }) => {
    // Our page fills its layer when this button is pressed, and a peer's at any click.
    const view = await page.evaluate("globalThis.tercetProbe?.() ?? '{}'");
    const [x, y] = JSON.parse(String(view)).buttons?.Retained ?? [0.5, 0.5];
    const refill = () => page.mouse.click(1280 * x, 720 * y).then(() => frame());
    const [filling, usual] = [await median(11, () => scriptNs(refill)), await scriptNs(frame)];
    if (filling < 3 * usual) throw new Error(`a click on ${address} fills nothing`);
    return filling / sprites;
  });
}
