// The compressed copies that lie beside a file, for hosts that use them.

import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { cached } from "./cache.js";

/** Pictures and sounds are compressed already. */
const COMPRESSIBLE = /\.(wasm|js|html|ttf|txt|webmanifest)$/;
/** Brotli's best quality is twenty times slower, which only files that most visits need are worth. */
const SELDOM_NEEDED = /webgl\.wasm$|fallback\.ttf$|^licenses\//;

/**
 * @param {string} work
 * @param {[string, Buffer]} file Its path and contents.
 * @returns {Promise<[string, Buffer][]>} The file and its copies.
 */
export async function withCopies(work, [path, bytes]) {
  if (!COMPRESSIBLE.test(path)) return [[path, bytes]];
  const quality = SELDOM_NEEDED.test(path) ? 9 : 11;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  const compress = () => promisify(brotliCompress)(bytes, { params });
  return [
    [path, bytes],
    [`${path}.br`, await cached(join(work, "brotli", path), [bytes, `${quality}`], compress)],
    [`${path}.gz`, await promisify(gzip)(bytes, { level: 9 })],
  ];
}
