// What a visit downloads, gzipped.

import { gzipSync } from "node:zlib";

export const BUDGET = { untilHome: 900_000, everything: 3_500_000 };

/** @type {[string, RegExp, "first" | "later" | "double" | "apart"][]} The first match counts. */
const GROUPS = [
  ["licences", /^licenses\//, "apart"],
  ["WebGL2 module, in place of WebGPU's", /\/webgl\./, "apart"],
  ["fallback font, on demand", /fallback\.ttf$/, "apart"],
  ["WebGPU module and bindings", /\/webgpu\./, "first"],
  ["fonts", /\.ttf$/, "first"],
  ["art up to Home", /\/(preload|common|home)-\d+@1x/, "first"],
  ["art of the games", /@1x/, "later"],
  ["art at double resolution", /@2x/, "double"],
  ["music", /\/music\//, "later"],
  ["effects", /\/effects\//, "later"],
  ["worker and large icons", /^worker\.js$|icon-\d{3}/, "later"],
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
  const sum = (/** @type {string[]} */ ...whens) =>
    groups.reduce((total, { when, bytes }) => total + (whens.includes(when) ? bytes : 0), 0);
  return { groups, untilHome: sum("first"), everything: sum("first", "later", "double") };
}

/** @param {ReturnType<typeof measure>} sizes */
export function report({ groups, untilHome, everything }) {
  const kb = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;
  const rows = (/** @type {string[]} */ ...whens) =>
    groups
      .filter(({ when }) => whens.includes(when))
      .map(({ name, bytes }) => `  ${name.padEnd(38)}${kb(bytes).padStart(9)}`);
  const against = (/** @type {number} */ bytes, /** @type {number} */ budget) =>
    `${kb(bytes)}, ${bytes > budget ? "OVER" : "within"} the budget of ${kb(budget)}`;
  return [
    `Until Home can be used, gzipped, on WebGPU: ${against(untilHome, BUDGET.untilHome)}`,
    ...rows("first"),
    `Everything: ${against(everything, BUDGET.everything)}. Besides the above:`,
    ...rows("later", "double"),
    "Not counted:",
    ...rows("apart"),
  ].join("\n");
}
