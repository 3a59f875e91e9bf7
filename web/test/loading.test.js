import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { CEILING, measure, report, sent } from "../build/sizes.js";
import { builtSite, launch } from "./browser.js";

const BACKGROUND = /scenery|swap|stack|@2x|\.ogg|effects|mixer|noto|zcool/;

/** @param {string[]} paths */
function weigh(paths) {
  return [...new Set(paths)].reduce((sum, path) => sum + sent(builtSite, path, "br"), 0);
}

test("loading shows in HTML, then in the game, and Home needs no more than is counted", async (t) => {
  const { host, page, player } = await launch(t);
  /** @type {Map<string, () => void>} */
  const held = new Map();
  host.answer = async (path) => {
    if (/\.wasm|home-.*@1x/.test(path)) {
      await new Promise((release) => held.set(path.slice(-4), () => release(undefined)));
    }
    return host.site.get(path);
  };
  await player.visit();
  const releaseModule = await player.until(() => held.get("wasm"));
  assert.ok(await page.isVisible("#loading"));
  releaseModule();

  const releaseArt = await player.until(() => held.get("avif"));
  await page.waitForSelector("#loading", { state: "hidden" });
  assert.equal(await page.getAttribute("body", "data-screen"), "load");
  const beforeHome = [...host.requested];
  // Home must come without any of what is fetched in the background.
  host.answer = (path) => (BACKGROUND.test(path) ? new Promise(() => {}) : host.site.get(path));
  releaseArt();
  await player.screen("home");
  await player.press("Settings");
  await player.screen("settings");

  const { untilHome } = measure(builtSite);
  assert.ok(weigh(beforeHome) <= untilHome.br, `${weigh(beforeHome)} bytes: ${beforeHome}`);
});

test("Home has not grown past its ceiling", () => {
  const sizes = measure(builtSite);
  assert.ok(sizes.untilHome.br <= CEILING, report(sizes));
});

test("a game starts with no music, and the fallback font is not fetched", async (t) => {
  const { host, player } = await launch(t);
  host.answer = (path) => (path.includes("/music/") ? new Promise(() => {}) : host.site.get(path));
  await player.visit("?zen&lang=zh");
  assert.ok((await player.swapByMouse()).score > 0);
  assert.ok(!host.requested.some((path) => path.includes("fallback")));
});

test("with neither back end the page says so", async (t) => {
  const { page, player } = await launch(t, { graphics: "none", locale: "zh-CN" });
  await player.visit();
  await page.getByText("需要 WebGPU 或 WebGL2").waitFor();
  assert.ok(await page.getByRole("button", { name: "重试" }).isVisible());
});

test("failed downloads are told in words, and tried again", async (t) => {
  const { host, page, player } = await launch(t);
  let missing = ".wasm";
  host.answer = (path) => (path.includes(missing) ? undefined : host.site.get(path));
  const message = page.getByText("could not be downloaded");
  await player.visit();
  await message.waitFor();

  missing = "home-0@1x";
  await Promise.all([page.waitForEvent("load"), page.getByText("Try again").click()]);
  await message.waitFor();
  assert.equal(await page.getAttribute("body", "data-screen"), "load");

  missing = "nothing";
  await player.screen("home");
  assert.ok(await message.isHidden());
});

// Each waits out the page's real patience, so they wait together.
test("a download that hangs half way gets Try again", { concurrency: true }, async (t) => {
  /** @param {string} file */
  const hang = (file) =>
    t.test(file, async (t) => {
      const { host, page, player } = await launch(t);
      host.answer = (path) => {
        const bytes = host.site.get(path);
        if (!bytes || !path.includes(file)) return bytes;
        const half = new PassThrough();
        half.write(bytes.subarray(0, bytes.length >> 1));
        return half;
      };
      await page.goto(`${player.address}?mute`, { waitUntil: "commit" });
      await page.getByText("could not be downloaded").waitFor();
      host.answer = (path) => host.site.get(path);
      await Promise.all([page.waitForEvent("load"), page.locator("#retry").dispatchEvent("click")]);
      await player.screen("home");
    });
  await Promise.all(["webgpu.js", "webgpu.wasm", "home-0@1x"].map(hang));
});

test("a panic is told in words, and the retry works", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  await player.screen("home");
  // winit panics when it is refused a frame.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => {
      throw new Error("refused");
    };
  });
  await page.getByText("the game has stopped").waitFor();
  assert.match(await page.innerText("#failure-detail"), /panicked/);
  await Promise.all([page.waitForEvent("load"), page.getByText("Try again").click()]);
  await player.screen("home");
});
