// What is compared with what, and the targets.

import { fillNsPerSprite, scriptNsPerSprite, wholeFrameMs } from "./pages.js";
import { kira, macroquad, ourBench, ourImmediate, ourRetained } from "./programs.js";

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
/** As many as a software adapter rasterises in a fraction of a second. */
const RASTERISED = 20_000;
const FRAMES = 21;
/** Few, since a software adapter takes seconds over each frame of a million sprites. */
const FRAMES_OF_A_MILLION = 5;
const GROWTH = /** @type {const} */ ({ bound: "most", target: 1.5 });

/** @param {number} target */
const slowerBy = (target) => /** @type {const} */ ({ bound: "least", target });
/** @param {string} options */
const pixi = (options) => () => scriptNsPerSprite(`pixi.html?count=${SPRITES}${options}`, SPRITES);
const ourSprites = ourImmediate.bind(null, "batch_ns_per_sprite");
/** @param {string} path */
const ours = (path) => () => scriptNsPerSprite(`?stress=${SPRITES}&mute${path}`, SPRITES);
/**
 * @param {(address: string, sprites: number) => Promise<number>} measure
 * @param {number} sprites
 * @param {number} target
 */
const besidePhaser = (measure, sprites, target) => ({
  base: { name: "Tercet", measure: () => measure(`?stress=${sprites}&retained&mute`, sprites) },
  others: [
    {
      name: "Phaser SpriteGPULayer",
      measure: () => measure(`phaser.html?count=${sprites}`, sprites),
      ...slowerBy(target),
    },
  ],
});
/** @param {number} count */
const tweens = (count) => () => ourBench("ns_per_tween", "tweens", count);

/** @type {Record<string, Row>} */
export const ROWS = {
  sprites: {
    title: "100,000 moving, rotating sprites, native",
    unit: "ns a sprite",
    base: { name: "Tercet, recording and uploading", measure: () => ourSprites(SPRITES, FRAMES) },
    others: [
      { name: "macroquad, recording", measure: () => macroquad(SPRITES, FRAMES), ...slowerBy(7) },
    ],
  },
  recording: {
    title: "The same, with our upload left out as macroquad's is",
    unit: "ns a sprite",
    base: {
      name: "Tercet, recording",
      measure: () => (1e6 * ourImmediate("work_ms.record.p50", SPRITES, FRAMES)) / SPRITES,
    },
    others: [
      { name: "macroquad, recording", measure: () => macroquad(SPRITES, FRAMES), ...slowerBy(7) },
    ],
  },
  web: {
    title: "The same in Chromium on WebGPU, update included",
    unit: "ns a sprite",
    base: { name: "Tercet", measure: ours("") },
    others: [{ name: "PixiJS Sprite", measure: pixi(""), ...slowerBy(8) }],
  },
  "web-moved": {
    title: "100,000 sprites in a layer, moved by the CPU, on WebGPU",
    unit: "ns a sprite",
    base: { name: "Tercet", measure: ours("&moved") },
    others: [{ name: "PixiJS ParticleContainer", measure: pixi("&particles"), ...slowerBy(2) }],
  },
  "web-retained": {
    title: "20,000 sprites moved by the shader, on WebGL2, with their rasterising",
    unit: "ms a frame",
    ...besidePhaser(wholeFrameMs, RASTERISED, 1),
  },
  "web-fill": {
    title: "Filling and uploading such a layer with 100,000",
    unit: "ns a sprite",
    ...besidePhaser(fillNsPerSprite, SPRITES, 2),
  },
  "retained-growth": {
    title: "The main thread with retained sprites, native",
    unit: "us a frame",
    base: { name: "1,000", measure: () => 1000 * ourRetained("cpu_ms.p50", 1_000, FRAMES) },
    others: [
      {
        name: "1,000,000",
        measure: () => 1000 * ourRetained("cpu_ms.p50", 1_000_000, FRAMES_OF_A_MILLION),
        bound: "most",
        target: 2,
      },
    ],
  },
  "retained-upload": {
    title: "The upload with retained sprites",
    unit: "KB a frame",
    base: { name: "the limit", measure: () => 10 },
    others: [
      {
        name: "1,000,000",
        measure: () => ourRetained("upload_bytes", 1_000_000, 1) / 1000,
        bound: "most",
        target: 1,
      },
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
