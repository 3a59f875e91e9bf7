import { Unpacker } from "./lzma.js";

const EFFECTS = "baked/effects";
/** Few enough that a frame and the sound are not held up. */
const BYTES_AT_ONCE = 32_768;

// Every release has a folder of its own, so a page can never get a file of another.
const RELEASE = new URL("%RELEASE%/", location.href);

/** @param {string} path */
export function address(path) {
  return new URL(path, RELEASE).href;
}

/** @param {string} path */
export async function request(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // A hotel's log-in page, or a host's answer for any missing file.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${path}: a web page came in its place`);
  }
  return response;
}

/**
 * A file as the game knows it, however web/build/assets.js has packed it.
 * @param {string} path
 */
export function download(path) {
  if (path.startsWith(EFFECTS)) return effect(path);
  return path.endsWith(".ogg") ? plain(path) : unpacked(path);
}

/** @param {string} path */
async function plain(path) {
  return new Uint8Array(await (await request(path)).arrayBuffer());
}

/** @param {string} path */
async function unpacked(path) {
  const unpacker = new Unpacker(await plain(`${path}.lzma`));
  while (!unpacker.advance(BYTES_AT_ONCE)) await breathe();
  return unpacker.output;
}

/** Lets other tasks run. A timer would be slowed to one a second in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((later) => {
    port1.onmessage = later;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

/** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
let effects;

/** @param {string} wanted */
async function effect(wanted) {
  effects ??= unpacked(EFFECTS).catch((error) => {
    effects = undefined;
    throw error;
  });
  const all = await effects;
  let start = all.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(all.subarray(0, start)));
  for (const [path, length] of index) {
    if (path === wanted) return all.subarray(start, start + length);
    start += length;
  }
  throw new Error(`${wanted} is not among the effects`);
}
