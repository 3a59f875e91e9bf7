// The game's pictures, fonts, sounds and levels, and the site's icons.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { cached } from "./cache.js";
import { localeFiles } from "./locales.js";
import { joined, packed } from "./pack.js";

export const ASSETS = join(import.meta.dirname, "../../assets");

/**
 * AVIF, since lossy WebP halves the colour's resolution and blurs outlines. A pixel of a double
 * sheet is a quarter the size on screen, so it can bear more error. The double sheets are the bulk
 * of the art, and get a slow search. Qualities of different tunings are on different scales.
 * @param {string} name
 */
function encoding(name) {
  const double = /** @type {const} */ ({ quality: 46, tune: "psnr", effort: 6 });
  const single = { quality: 74, effort: 4 };
  return { ...(name.includes("@2x") ? double : single), chromaSubsampling: "4:4:4" };
}

/**
 * @param {string} work
 * @returns {Promise<[string, Buffer][]>} Paths and contents.
 */
export async function assets(work) {
  const texts = await Promise.all(["swap", "stack"].map(levels));
  const [sheets, effects] = [await list("baked/art"), await list("baked/effects")];
  const fonts = [...(await list("fonts")), ...(await localeFiles(".ttf"))];
  const music = await list("baked/music");
  return Promise.all([
    ...sheets.map((sheet) => encoded(work, sheet)),
    packed(work, "lzma", ["baked/effects", joined(effects)]),
    ...[...fonts, ...texts].map((file) => packed(work, "lzma", file)),
    ...music.map((piece) => packed(work, "vorbis", piece)),
    ...[48, 192, 512].map(icon),
  ]);
}

/**
 * @param {string} work
 * @param {[string, Buffer]} sheet
 * @returns {Promise<[string, Buffer]>}
 */
async function encoded(work, [path, png]) {
  const encode = () => sharp(png).avif(encoding(path)).toBuffer();
  const avif = await cached(join(work, path), [png, JSON.stringify(encoding(path))], encode);
  return [path.replace(/\.png$/, ".avif"), avif];
}

/**
 * A game's level files, joined with form feeds as `build.rs` joins them.
 * @param {string} game
 * @returns {Promise<[string, Buffer]>}
 */
async function levels(game) {
  const files = (await list(`levels/${game}`)).filter(([path]) => path.endsWith(".toml"));
  return [`levels/${game}.txt`, Buffer.from(files.map(([, text]) => text).join("\f"))];
}

/**
 * @param {string} folder
 * @returns {Promise<[string, Buffer][]>}
 */
export async function list(folder) {
  const paths = (await readdir(join(ASSETS, folder))).sort().map((name) => `${folder}/${name}`);
  return Promise.all(paths.map(async (path) => [path, await readFile(join(ASSETS, path))]));
}

/**
 * @param {number} side
 * @returns {Promise<[string, Buffer]>}
 */
async function icon(side) {
  // A launcher may cut all but the middle from a large icon; a tab's icon needs no margin.
  const isForTab = side < 100;
  const width = Math.round(side * (isForTab ? 1 : 0.7));
  const input = await sharp(join(ASSETS, "baked/icon.png")).resize(width).png().toBuffer();
  const background = isForTab ? "#0000" : "#2e2280";
  const ground = sharp({ create: { width: side, height: side, channels: 4, background } });
  return [
    `icon-${side}.png`,
    await ground.composite([{ input }]).png({ palette: true }).toBuffer(),
  ];
}
