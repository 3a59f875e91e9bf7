// Lossless packing, by the program in web/packer. web/page/download.js undoes it.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached } from "./cache.js";

/**
 * @param {string} work Holds the program.
 * @param {"lzma" | "vorbis"} method
 * @param {[string, Buffer]} file Its path and contents.
 * @returns {Promise<[string, Buffer]>}
 */
export async function packed(work, method, [path, bytes]) {
  const packer = join(work, "packer");
  const inputs = [await readFile(packer), method, bytes];
  const smaller = await cached(join(work, "packed", path), inputs, async () => {
    const options = /** @type {const} */ ({ encoding: "buffer", maxBuffer: 2 * bytes.length });
    const running = promisify(execFile)(packer, [method], options);
    running.child.stdin?.end(bytes);
    return (await running).stdout;
  });
  return [method === "lzma" ? `${path}.lzma` : path, smaller];
}

/**
 * Files end to end, after a line of their paths and lengths. What they have in common, as the
 * effects have their codebooks, is then packed once.
 * @param {[string, Buffer][]} files
 */
export function joined(files) {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]);
}
