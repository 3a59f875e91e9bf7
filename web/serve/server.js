// A plain static host on this machine only.

import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";

/** @typedef {Buffer | import("node:stream").Readable | undefined} Answer */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
/** The extensions of compressed copies, by encoding, the best first. */
const COPIES = { br: ".br", gzip: ".gz" };

/**
 * Every file under a folder, by its path within it.
 * @param {string} folder
 */
export async function readSite(folder) {
  /** @type {Map<string, Buffer>} */
  const site = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    site.set(relative(folder, file).replaceAll(sep, "/"), await readFile(file));
  }
  return site;
}

/**
 * @param {(path: string) => Answer | Promise<Answer>} find
 * @param {number} port 0 takes any that is free.
 * @param {(path: string) => Buffer | undefined} findCopy Finds a file's compressed copies.
 */
export async function serve(find, port, findCopy = () => undefined) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "").replace(/\/$/, "/index.html").slice(1);
    const body = await find(path);
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    if (!body) return response.writeHead(404).end();
    if (!Buffer.isBuffer(body)) return body.pipe(response);
    response.setHeader("vary", "accept-encoding");
    const accepted = `${request.headers["accept-encoding"]}`.split(/\s*,\s*/);
    for (const [encoding, extension] of Object.entries(COPIES)) {
      const copy = accepted.includes(encoding) && findCopy(path + extension);
      if (copy) return response.setHeader("content-encoding", encoding).end(copy);
    }
    return response.end(body);
  });
  await new Promise((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { port: address.port, stop };
}
