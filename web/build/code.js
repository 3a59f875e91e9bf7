// The wasm modules and the scripts, made small.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { cached } from "./cache.js";

export const WEB = join(import.meta.dirname, "..");
const WASM_OPT = join(WEB, "node_modules/binaryen/bin/wasm-opt");
/** -Oz takes minutes, and compresses worse. Functions in order of name lie beside their likes. */
const PASSES = [
  "--duplicate-function-elimination",
  "--remove-unused-module-elements",
  "--coalesce-locals",
  "--reorder-locals",
  "--vacuum",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/**
 * One script or style sheet, with all that it imports.
 * @param {string} entry
 * @param {"esm" | "iife"} format
 */
export async function bundle(entry, format = "esm") {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    charset: "utf8",
    target: ["chrome100", "firefox105", "safari16.4"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * @param {string} work Holds what wasm-bindgen wrote.
 * @param {string} backend
 * @returns {Promise<[string, Buffer][]>} Paths and contents.
 */
export async function backendFiles(work, backend) {
  return [
    [`${backend}.js`, Buffer.from(await bundle(join(work, `${backend}.js`)))],
    [`${backend}.wasm`, await shrunk(work, backend, `${backend}_bg.wasm`)],
  ];
}

/**
 * @param {string} work Holds the worklet's module.
 * @returns {Promise<[string, Buffer][]>} Paths and contents.
 */
export async function mixerFiles(work) {
  return [
    ["mixer.js", Buffer.from(await bundle(join(WEB, "worklet/processor.js")))],
    ["mixer.wasm", await shrunk(work, "mixer", "worklet.wasm")],
  ];
}

/**
 * @param {string} work
 * @param {string} name
 * @param {string} file Within `work`.
 */
async function shrunk(work, name, file) {
  const [input, output] = [join(work, file), join(work, `${name}_small.wasm`)];
  return cached(join(work, name), [await readFile(input), ...PASSES], async () => {
    await promisify(execFile)(process.execPath, [WASM_OPT, ...PASSES, input, "-o", output]);
    return readFile(output);
  });
}
