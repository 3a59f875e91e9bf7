import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

/** @import { Page } from "playwright-core" */

/**
 * Notes every buffer that the page hands to the browser to play.
 * @param {Page} page
 */
function listen(page) {
  return page.evaluateHandle(() => {
    /** @type {{ loud: number, context: BaseAudioContext | null }} */
    const heard = { loud: 0, context: null };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      heard.context = this.context;
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) heard.loud++;
      start.apply(this, when);
    };
    return heard;
  });
}

/**
 * A headless tab is never hidden, so the page is only told that it is.
 * @param {Page} page
 * @param {DocumentVisibilityState} state
 */
function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

test("sound flows after a gesture, and a hidden tab pauses it with the game", async (t) => {
  const { page, player } = await launch(t, { hasTouch: true });
  await player.visit("?duration=600");
  const heard = await listen(page);
  await player.swap();
  assert.equal(await heard.evaluate(({ context }) => context), null);

  await page.touchscreen.tap(4, 630);
  await page.waitForFunction((heard) => heard.loud > 20, heard);

  await setVisibility(page, "hidden");
  await player.screen("pause");
  await page.waitForFunction((heard) => heard.context?.state === "suspended", heard);
  const before = await heard.evaluate(({ loud }) => loud);
  await setVisibility(page, "visible");
  await page.waitForFunction(({ heard, before }) => heard.loud > before + 10, { heard, before });
  assert.deepEqual(player.errors, []);
});

test("with mute there is no sound", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?zen&mute");
  const heard = await listen(page);
  await player.swapByMouse();
  assert.equal(await heard.evaluate(({ context }) => context), null);
});
