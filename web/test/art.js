// Compares what a browser shows with what the native game draws.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { native } from "./browser.js";

/** @import { Onlooker } from "./onlooker.js" */
/** @import { Place } from "./player.js" */
/** @typedef {{ data: Buffer, info: { width: number, height: number } }} Pixels */

/** @param {string | Buffer} png */
export const pixels = (png) => sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });

/**
 * The most that a channel differs between the mean colours of a small square in two pictures.
 * @param {Pixels} ours
 * @param {Pixels} theirs
 * @param {Place} place
 */
export function differenceAt(ours, theirs, [x, y]) {
  const { width, height } = ours.info;
  const corner = (Math.round(y * height) - 3) * width + Math.round(x * width) - 3;
  const square = Array.from({ length: 36 }, (_, n) => corner + Math.floor(n / 6) * width + (n % 6));
  const gap = (/** @type {number} */ at) => (ours.data[at] ?? 0) - (theirs.data[at] ?? 0);
  const mean = (/** @type {number} */ channel) =>
    square.reduce((sum, at) => sum + gap(3 * at + channel), 0) / square.length;
  return Math.max(...[0, 1, 2].map(mean).map(Math.abs));
}

/**
 * Waits until the free tiles of a game of Stack have the colours that they have natively.
 * @param {Onlooker} player
 * @param {() => Promise<Buffer>} screenshot
 */
export async function untilTilesAreRight(player, screenshot) {
  const { file, free } = await player.stack();
  const { width, height } = (await pixels(await screenshot())).info;
  const folder = await mkdtemp(join(tmpdir(), "tercet-"));
  const shot = join(folder, "native.png");
  native(["shot", "-", "--at", "4", "--size", `${width}x${height}`, "-o", shot], file);
  const theirs = await pixels(await readFile(shot));
  await rm(folder, { recursive: true });
  const places = Object.values(free);
  await player.until(async () => {
    const ours = await pixels(await screenshot());
    return places.length > 0 && places.every((place) => differenceAt(ours, theirs, place) <= 8);
  });
}
