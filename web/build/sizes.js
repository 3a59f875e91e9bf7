// What a first visit downloads, from a host that serves Brotli and from one that serves gzip.

import { FIRST_SHEETS } from "../page/sheets.js";

/** Bytes until Home can be used, with Brotli, on WebGPU and in English. */
const BUDGET = 1_100_000;
/** The budget is missed. This is a little over today's size, so that no growth goes unnoticed. */
export const CEILING = 1_475_000;

/** @typedef {"first" | "later" | "apart"} When */
/** @type {[string, RegExp, When][]} A file counts in the first group that it matches. */
const GROUPS = [
  ["licences", /^(licenses\/|LICENSE|CREDITS)/, "apart"],
  ["icons and the picture for previews", /icon-\d{3}|^preview\./, "apart"],
  ["WebGL2 module, in place of WebGPU's", /\/webgl\./, "apart"],
  ["fallback font", /fallback\.ttf/, "apart"],
  ["all twenty places, and their music", /\/place-/, "apart"],
  ["WebGPU module and bindings", /\/webgpu\./, "first"],
  ["art of Home, and of all screens", FIRST_SHEETS, "first"],
  ["Latin fonts", /baloo.*\.ttf/, "first"],
  ["Chinese fonts (first, in Chinese)", /\.ttf/, "later"],
  ["music", /\/music\//, "later"],
  ["effects", /\/effects\//, "later"],
  ["the mixer's worklet", /\/mixer\./, "later"],
  ["the Journey's levels", /\/levels\//, "later"],
  ["service worker and zip reader", /^worker\.js$|\/zip\.js$/, "later"],
  ["the other art, at single resolution", /@1x/, "later"],
  ["or all art, at double resolution", /@2x/, "later"],
  ["page, manifest and icon", /./, "first"],
];

/**
 * The bytes that a host sends for a file.
 * @param {Map<string, Buffer>} site Paths and contents.
 * @param {string} path
 * @param {"br" | "gz"} copy
 */
export function sent(site, path, copy) {
  return (site.get(`${path}.${copy}`) ?? site.get(path))?.length ?? 0;
}

/** @param {Map<string, Buffer>} site */
export function measure(site) {
  const groups = GROUPS.map(([name, pattern, when]) => ({ name, pattern, when, br: 0, gz: 0 }));
  const untilHome = { name: "Until Home can be used, on WebGPU", br: 0, gz: 0 };
  for (const path of site.keys()) {
    const group = groups.find(({ pattern }) => pattern.test(path));
    if (!group || /\.(br|gz)$/.test(path)) continue;
    for (const sum of group.when === "first" ? [group, untilHome] : [group]) {
      sum.br += sent(site, path, "br");
      sum.gz += sent(site, path, "gz");
    }
  }
  return { groups, untilHome };
}

/** @param {ReturnType<typeof measure>} sizes */
export function report({ groups, untilHome }) {
  const kb = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;
  const row = (/** @type {typeof untilHome} */ { name, br, gz }) =>
    name.padEnd(40) + kb(br).padStart(10) + kb(gz).padStart(10);
  const rows = (/** @type {When} */ wanted) =>
    groups.filter(({ when }) => when === wanted).map((it) => row({ ...it, name: `  ${it.name}` }));
  return [
    "Brotli".padStart(50) + "gzip".padStart(10),
    row(untilHome),
    ...rows("first"),
    "In the background",
    ...rows("later"),
    "On demand",
    ...rows("apart"),
    `Home is ${untilHome.br > BUDGET ? "OVER" : "within"} its budget of ${kb(BUDGET)} with Brotli.`,
  ].join("\n");
}
