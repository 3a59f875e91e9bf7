// What a first visit downloads, gzipped.

import { gzipSync } from "node:zlib";

export const BUDGET = { untilHome: 900_000, everything: 3_500_000 };

/** @typedef {"first" | "later" | "single" | "double" | "apart"} When */
/** @type {[string, RegExp, When][]} A file counts in the first group that it matches. */
const GROUPS = [
  ["licences", /^licenses\//, "apart"],
  ["icons for installing", /icon-\d{3}/, "apart"],
  ["WebGL2 module, in place of WebGPU's", /\/webgl\./, "apart"],
  ["fallback font, on demand", /fallback\.ttf/, "apart"],
  ["WebGPU module and bindings", /\/webgpu\./, "first"],
  ["art of Home, and of all screens", /\/(preload|common|home)-\d+@1x/, "first"],
  ["Latin fonts", /baloo.*\.ttf/, "first"],
  ["Chinese fonts (first, in Chinese)", /\.ttf/, "later"],
  ["music", /\/music\//, "later"],
  ["effects", /\/effects\./, "later"],
  ["the Journey's levels", /\/levels\//, "later"],
  ["service worker", /^worker\.js$/, "later"],
  ["the other art, at single resolution", /@1x/, "single"],
  ["or all art, at double resolution", /@2x/, "double"],
  ["page, manifest and icon", /./, "first"],
];

/** @param {Uint8Array} bytes */
export function gzipped(bytes) {
  return gzipSync(bytes, { level: 9 }).length;
}

/** @param {Map<string, Buffer>} site Paths and contents. */
export function measure(site) {
  const groups = GROUPS.map(([name, pattern, when]) => ({ name, pattern, when, bytes: 0 }));
  for (const [path, bytes] of site) {
    const group = groups.find(({ pattern }) => pattern.test(path));
    if (group) group.bytes += gzipped(bytes);
  }
  const sum = (/** @type {When[]} */ ...whens) =>
    groups.reduce((total, { when, bytes }) => total + (whens.includes(when) ? bytes : 0), 0);
  return {
    groups,
    untilHome: sum("first"),
    atSingle: sum("first", "later", "single"),
    atDouble: sum("first", "later", "double"),
  };
}

/** @param {ReturnType<typeof measure>} sizes */
export function report({ groups, untilHome, atSingle, atDouble }) {
  const kb = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;
  const rows = (/** @type {When[]} */ ...whens) =>
    groups
      .filter(({ when }) => whens.includes(when))
      .map(({ name, bytes }) => `  ${name.padEnd(38)}${kb(bytes).padStart(9)}`);
  const against = (/** @type {number} */ bytes, /** @type {number} */ budget) =>
    `${kb(bytes)}, ${bytes > budget ? "OVER" : "within"} the budget of ${kb(budget)}`;
  return [
    `Until Home can be used, gzipped, on WebGPU: ${against(untilHome, BUDGET.untilHome)}`,
    ...rows("first"),
    `Everything, at single resolution: ${against(atSingle, BUDGET.everything)}`,
    `Everything, at double resolution: ${against(atDouble, BUDGET.everything)}`,
    ...rows("later", "single", "double"),
    "Not counted:",
    ...rows("apart"),
  ].join("\n");
}
