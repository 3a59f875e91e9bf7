import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { launch } from "./browser.js";
import { playTheme, recording, stall, TONE_AS_MUSIC, untilToneIsSteady } from "./listening.js";
import { flaws, installTap, tone } from "./tap.js";

/** @import { Page } from "playwright-core" */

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

/** Our own beep with a part of its codebooks overwritten, in pages whose checksums are right. */
async function malformedOgg() {
  const ogg = await readFile(new URL("../../tests/audio/fixtures/beep.ogg", import.meta.url));
  const codebook = ogg.indexOf("BCV");
  ogg.fill(0, codebook + 3, codebook + 40);
  const page = ogg.subarray(ogg.lastIndexOf("OggS", codebook), ogg.indexOf("OggS", codebook));
  let sum = 0;
  for (const byte of page.fill(0, 22, 26)) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  page.writeInt32LE(sum, 22);
  return ogg;
}

for (const lack of ["nothing", "worklets", "the mixer's module"]) {
  test(`lacking ${lack}, sound flows after a gesture and pauses in a hidden tab`, async (t) => {
    const { host, page, player } = await launch(t, { hasTouch: true });
    await page.addInitScript(installTap);
    if (lack === "worklets") await page.addInitScript("delete globalThis.AudioWorkletNode");
    if (lack.endsWith("module")) {
      host.answer = (path) => (path.endsWith("mixer.wasm") ? undefined : host.site.get(path));
    }
    await player.visit("?duration=600");
    await player.swap();
    assert.equal(await page.evaluate(() => tap.context), undefined);

    await page.touchscreen.tap(4, 630);
    await page.waitForFunction(() => tap.isLoud());
    assert.equal(await page.evaluate(() => tap.mixer), lack === "nothing" ? "worklet" : "page");

    await setVisibility(page, "hidden");
    await player.screen("pause");
    await page.waitForFunction(() => tap.context?.state === "suspended");
    const paused = await page.evaluate(() => tap.context?.currentTime ?? 0);
    await setVisibility(page, "visible");
    await page.waitForFunction((time) => tap.between(time, time + 0.5) && tap.isLoud(), paused);
    assert.deepEqual(
      player.errors.filter((error) => !error.includes("404")),
      [],
    );
  });
}

test("a theme's music plays on through a stall, and its malformed Ogg is named", async (t) => {
  const { page, player } = await launch(t);
  await playTheme(player, { ...TONE_AS_MUSIC, "press.ogg": await malformedOgg() });
  await page
    .getByText(/press\.ogg.*damaged/)
    .first()
    .waitFor({ state: "attached" });
  await untilToneIsSteady(player, 1);
  const start = await stall(page, 0.5);
  const { samples, rate } = await recording(page, start, start + 0.5);
  assert.deepEqual(flaws(samples, rate), { gapMs: 0, clicks: 0 });
  assert.deepEqual(player.errors, []);
});

test("a theme's effect is heard", async (t) => {
  const { page, player } = await launch(t);
  await playTheme(player, { "music.wav": tone(4, 0), "close.wav": tone(20, 0.5) });
  await player.notice(/theme is on/);
  await page.keyboard.press("Escape");
  await untilToneIsSteady(player, 0.5);
});

test("with mute there is no sound", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript(installTap);
  await player.visit("?zen&mute");
  await player.swapByMouse();
  assert.equal(await page.evaluate(() => tap.context), undefined);
});
