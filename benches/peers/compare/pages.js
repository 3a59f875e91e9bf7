// The main thread's processor time for a frame of sprites, in our page and in PixiJS's.

import { join } from "node:path";
import { bundle } from "../../../web/build/code.js";
import { readSite, serve } from "../../../web/serve/server.js";
import { openChromium, PATIENCE_MS } from "../../../web/test/chromium.js";

const HERE = import.meta.dirname;
/** Enough for the compilers of JavaScript and wasm to have done their best. */
const WARM_UP_FRAMES = 40;
const FRAMES = 41;

/** Our built site, with PixiJS's page beside it. */
async function site() {
  const files = await readSite(join(HERE, "../../../dist/web"));
  files.set("pixi.js", Buffer.from(await bundle(join(HERE, "../pixi/main.js"))));
  return files.set("pixi.html", Buffer.from('<script type="module" src="pixi.js"></script>'));
}

/**
 * The median frame's time in scripts, in nanoseconds a sprite.
 * @param {string} address Within the site.
 * @param {number} sprites
 */
export async function pageNs(address, sprites) {
  const files = await site();
  const server = await serve((path) => files.get(path), 0);
  const browser = await openChromium("webgpu").catch((error) => {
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

    const samples = [];
    let deadline = Date.now() + PATIENCE_MS;
    while (samples.length < WARM_UP_FRAMES + FRAMES) {
      const before = await scriptSeconds();
      const frame = { expression: "passFrame()", awaitPromise: true };
      const { result } = await tools.send("Runtime.evaluate", frame);
      if (result.value >= sprites) {
        samples.push((((await scriptSeconds()) - before) * 1e9) / sprites);
        deadline = Date.now() + PATIENCE_MS;
      } else if (errors.length > 0 || Date.now() > deadline) {
        throw new Error(`${address} does not draw ${sprites} sprites with WebGPU. ${errors}`);
      }
    }
    return samples.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[FRAMES >> 1] ?? Number.NaN;
  } finally {
    await browser.close();
    server.stop();
  }
}
