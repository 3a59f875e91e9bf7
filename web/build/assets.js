// The game's pictures, fonts, sounds and levels, and the site's icons.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { sheetOnSite } from "../page/sheets.js";
import { cached } from "./cache.js";
import { localeFiles } from "./locales.js";

export const ASSETS = join(import.meta.dirname, "../../assets");

const AVIF = { quality: 74, effort: 4, chromaSubsampling: "4:4:4" };

/**
 * @param {string} work
 * @returns {Promise<[string, Buffer][]>} Paths and contents.
 */
export async function assets(work) {
  const unchanged = await Promise.all(["baked/effects", "baked/music", "fonts"].map(list));
  return Promise.all([
    ...(await list("baked/art")).map((file) => sheet(work, file)),
    ...unchanged.flat(),
    ...(await localeFiles(".ttf")),
    ...["swap", "stack"].map(levels),
    ...[48, 192, 512].map(icon),
  ]);
}

/**
 * @param {string} work
 * @param {[string, Buffer]} baked
 * @returns {Promise<[string, Buffer]>}
 */
async function sheet(work, [path, webp]) {
  if (sheetOnSite(path) === path) return [path, webp];
  const encode = () => sharp(webp).avif(AVIF).toBuffer();
  return [sheetOnSite(path), await cached(join(work, path), [webp, JSON.stringify(AVIF)], encode)];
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
