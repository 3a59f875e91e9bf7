import assert from "node:assert/strict";
import { test } from "node:test";
import { BACKENDS, launch } from "./browser.js";

/** @import { Player } from "./player.js" */

/**
 * Waits for the profiler to report a frame that has at least this many sprites and took some time.
 * @param {Player} player
 * @param {number} least
 */
function profiled(player, least) {
  return player.until(async () => {
    const timings = await player.page.evaluate(() => globalThis.tercetTimings?.() ?? []);
    const [frame = 0, sprites = 0, ...times] = timings;
    return frame > 0 && sprites >= least && times.some((ms) => ms > 0);
  });
}

for (const graphics of BACKENDS) {
  test(`?profile measures the stress scene on ${graphics}`, async (t) => {
    const { player } = await launch(t, { graphics });
    await player.visit("?stress=2000&profile");
    await player.screen("stress");
    await profiled(player, 2000);
    await player.press("10,000");
    await profiled(player, 10_000);
    assert.deepEqual(player.errors, []);
  });
}

test("F3 opens the profiler over Home", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  await player.screen("home");
  const untimed = await page.evaluate(() => globalThis.tercetTimings?.().slice(2));
  assert.deepEqual(untimed, [0, 0, 0, 0, 0]);
  await page.keyboard.press("F3");
  await profiled(player, 1);
  assert.deepEqual(player.errors, []);
});
