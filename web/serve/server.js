// A plain static host on this machine only.

import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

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
 * @param {(path: string) => Buffer | undefined | Promise<Buffer | undefined>} find
 * @param {number} port 0 takes any that is free.
 */
export async function serve(find, port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "").replace(/\/$/, "/index.html").slice(1);
    const body = await find(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { port: address.port, stop };
}
