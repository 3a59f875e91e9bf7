// Both games, from the deal to the result, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { untilTilesAreRight } from "./art.js";
import { hostSite } from "./browser.js";
import { PATIENCE_MS } from "./chromium.js";
import { SMALL_STACK } from "./levels.js";
import { Onlooker } from "./onlooker.js";
import { installTap } from "./tap.js";
import { openFirefox, openWebKit } from "./webdriver.js";

/** @import { TestContext } from "node:test" */
/** @import { Place } from "./player.js" */
/** @import { Driver } from "./webdriver.js" */

const WEBGL = { "webgl.force-enabled": true };
const WEBGPU = { "dom.webgpu.enabled": true, "gfx.webgpu.ignore-blocklist": true };
/** This scrambles whatever a page reads back from a canvas. */
const PRIVATE = { "privacy.resistFingerprinting": true };

/** @type {[string, string, (test: TestContext) => Promise<Driver>][]} */
const BROWSERS = [
  ["Firefox", "webgpu", (t) => openFirefox(t, { ...WEBGL, ...WEBGPU })],
  ["Firefox resisting fingerprinting", "webgl", (t) => openFirefox(t, { ...WEBGL, ...PRIVATE })],
  ["WebKit", "webgl", openWebKit],
];
const skip = process.platform !== "linux" && "these browsers run under Xvfb, on Linux";

class DrivenPlayer extends Onlooker {
  /** @param {Driver} driver */
  constructor(driver) {
    const read = (/** @type {string} */ value) =>
      driver("ExecuteScript", { script: `return ${value}`, args: [] });
    const probe = async () => {
      // A game that has stopped traps when it is probed, which would hide why it stopped.
      assert.equal(await read('document.getElementById("failure-detail").textContent'), "");
      return `${await read('window.tercetProbe?.() ?? "{}"')}`;
    };
    super(probe, PATIENCE_MS);
    this.driver = driver;
    this.read = read;
  }

  /**
   * Presses the mouse at the first place, and lets go at the last.
   * @param {(Place | undefined)[]} places
   */
  async drag(...places) {
    const size = /** @type {Place} */ (await this.read("[innerWidth, innerHeight]"));
    const [first, ...rest] = places.map((place) => {
      assert.ok(place, "there is nothing there to press");
      const [x, y] = [Math.round(place[0] * size[0]), Math.round(place[1] * size[1])];
      return { type: "pointerMove", x, y };
    });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const mouse = { type: "pointer", id: "mouse", actions: [first, down, ...rest, up] };
    await this.driver("PerformActions", { actions: [mouse] });
  }

  async screenshot() {
    return Buffer.from(`${await this.driver("TakeScreenshot", { full: false })}`, "base64");
  }
}

for (const [name, backend, open] of BROWSERS) {
  test(`${name} plays both games to their end on ${backend}, with sound`, { skip }, async (t) => {
    const { host, address } = await hostSite(t);
    const watch = `errors = []; for (const type of ["error", "unhandledrejection"]) {
      addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)));
    }`;
    const scripts = `<head><script>${watch}; (${installTap})()</script>`;
    const page = `${host.site.get("index.html")}`.replace("<head>", () => scripts);
    host.site.set("index.html", Buffer.from(page));
    const player = new DrivenPlayer(await open(t));
    await player.driver("SetWindowRect", { x: 0, y: 0, width: 500, height: 600 });
    const finish = async () => {
      await player.until(({ screen }) => screen === "result");
      const state = "[document.body.dataset.backend, window.tap.mixer, window.errors]";
      assert.deepEqual(await player.read(state), [backend, "worklet", []]);
    };

    await player.driver("Navigate", { url: `${address}?moveLimit=2&rows=6&columns=6&seed=1` });
    for (let move = 0; move < 2; move++) {
      const { hint, file } = await player.swap();
      await player.drag(...hint);
      await player.until(({ swap }) => swap?.file !== file);
    }
    await player.until(() => player.read("window.tap.isLoud()"));
    await finish();

    await player.driver("Navigate", { url: address + SMALL_STACK });
    await untilTilesAreRight(player, () => player.screenshot());
    const solution = /solution = \[([^\]]*)\]/.exec((await player.stack()).file)?.[1];
    for (const tile of solution?.match(/\d+/g) ?? []) {
      await player.drag((await player.stack()).free[tile]);
      await player.until(({ screen, stack }) => screen && !stack?.free[tile]);
    }
    await finish();
  });
}
