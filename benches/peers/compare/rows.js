// What is compared with what, and the targets.

import { pageNs } from "./pages.js";
import { kira, macroquad, ourBench, ourSprites } from "./programs.js";

/** @typedef {{ name: string, measure: () => number | Promise<number> }} Side */
/**
 * Each of `others` is divided by `base`, and the ratio must be at `least` or at `most` its target.
 * @typedef {object} Row
 * @property {string} title
 * @property {string} unit
 * @property {Side} base
 * @property {(Side & { bound: "least" | "most", target: number })[]} others
 */

const SPRITES = 100_000;
const FRAMES = 21;
/** Few, since a software adapter takes seconds over each frame of a million sprites. */
const FRAMES_OF_A_MILLION = 5;
const GROWTH = /** @type {const} */ ({ bound: "most", target: 1.5 });

/** @param {number} target */
const slowerBy = (target) => /** @type {const} */ ({ bound: "least", target });
/** @param {string} options */
const pixi = (options) => () => pageNs(`pixi.html?count=${SPRITES}${options}`, SPRITES);
/** @param {number} count */
const tweens = (count) => () => ourBench("ns_per_tween", "tweens", count);

/** @type {Record<string, Row>} */
export const ROWS = {
  sprites: {
    title: "100,000 moving, rotating sprites, native",
    unit: "ns a sprite",
    base: { name: "Tercet, recording and uploading", measure: () => ourSprites(SPRITES, FRAMES) },
    others: [
      { name: "macroquad, recording", measure: () => macroquad(SPRITES, FRAMES), ...slowerBy(6) },
    ],
  },
  web: {
    title: "The same in Chromium on WebGPU, update included",
    unit: "ns a sprite",
    base: { name: "Tercet", measure: () => pageNs(`?stress=${SPRITES}&mute`, SPRITES) },
    others: [
      { name: "PixiJS Sprite", measure: pixi(""), ...slowerBy(8) },
      { name: "PixiJS ParticleContainer", measure: pixi("&particles"), ...slowerBy(2) },
    ],
  },
  "sprite-growth": {
    title: "Growth of sprites",
    unit: "ns a sprite",
    base: { name: "100,000", measure: () => ourSprites(SPRITES, FRAMES) },
    others: [
      { name: "1,000,000", measure: () => ourSprites(1_000_000, FRAMES_OF_A_MILLION), ...GROWTH },
    ],
  },
  "tween-growth": {
    title: "Growth of tweens",
    unit: "ns a tween",
    base: { name: "10,000", measure: tweens(10_000) },
    others: [{ name: "100,000", measure: tweens(100_000), ...GROWTH }],
  },
  mixer: {
    title: "32 pitched voices and a cross-fade",
    unit: "ms a second",
    base: { name: "Tercet", measure: () => ourBench("ms_per_second", "mixer") },
    others: [{ name: "kira", measure: kira, ...slowerBy(1) }],
  },
};
