// Steps that the tests of sound share with its benchmark.

import { flaws, installTap, tone } from "./tap.js";

/** @import { Page } from "playwright-core" */
/** @import { Player } from "./player.js" */

/**
 * Opens Home with the tap on, and gives the game a theme of these sounds.
 * @param {Player} player
 * @param {Record<string, Buffer>} sounds
 * @param {"worklet" | "page"} mixer With "page", the browser seems to have no worklets.
 */
export async function playTheme(player, sounds, mixer = "worklet") {
  await player.page.addInitScript(installTap);
  if (mixer === "page") await player.page.addInitScript("delete globalThis.AudioWorkletNode");
  await player.visit();
  await player.choose(sounds);
}

export const TONE_AS_MUSIC = { "music.wav": tone(4, 0.5) };

/**
 * The recording between two of the context's times.
 * @param {Page} page
 * @param {number} from
 * @param {number} to
 */
export async function recording(page, from, to) {
  const heard = await page.waitForFunction(({ from, to }) => tap.between(from, to), { from, to });
  const rate = await page.evaluate(() => tap.context?.sampleRate ?? 0);
  return { samples: (await heard.jsonValue()) ?? [], rate };
}

/** @param {Page} page */
export const audioTime = (page) => page.evaluate(() => tap.context?.currentTime ?? 0);

/**
 * Waits until the tone, and nothing else, has played for so long.
 * @param {Player} player
 * @param {number} seconds
 */
export async function untilToneIsSteady(player, seconds) {
  await player.page.waitForFunction(() => tap.isLoud());
  await player.until(async () => {
    const now = await audioTime(player.page);
    const { samples, rate } = await recording(player.page, now - seconds, now);
    const { gapMs, clicks } = flaws(samples, rate);
    return now > seconds && gapMs + clicks === 0;
  });
}

/**
 * Keeps the page's thread busy while so much sound plays, and returns the context's time before.
 * @param {Page} page
 * @param {number} seconds
 */
export function stall(page, seconds) {
  return page.evaluate((seconds) => {
    const [start, end] = [tap.context?.currentTime ?? 0, performance.now() + 1000 * seconds];
    while (performance.now() < end);
    return start;
  }, seconds);
}
