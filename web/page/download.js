// Fetches a release's files, and gives up on those that hang.

// Every release has a folder of its own, so a page can never get a file of another.
const RELEASE = new URL("%RELEASE%/", location.href);
const PATIENCE_SECONDS = 15;

/** Counts what arrives of any file, since on a slow line one may wait long behind the others. */
let progress = 0;

/** @param {string} path */
export function address(path) {
  return new URL(path, RELEASE).href;
}

/**
 * Runs a download, and fails it once nothing at all has arrived for a while.
 * @template T
 * @param {string} path
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<T>}
 */
export function watched(path, work) {
  const stopper = new AbortController();
  let [seen, quietSeconds] = [progress, 0];
  return new Promise((done, failed) => {
    // Ticks are counted, as the clock runs on while a page is frozen and can receive nothing.
    const ticks = setInterval(() => {
      [seen, quietSeconds] = [progress, seen === progress ? quietSeconds + 1 : 0];
      if (quietSeconds < PATIENCE_SECONDS) return;
      clearInterval(ticks);
      failed(new Error(`${path}: nothing came for ${PATIENCE_SECONDS} seconds`));
      stopper.abort();
    }, 1000);
    work(stopper.signal)
      .then(done, failed)
      .finally(() => clearInterval(ticks));
  });
}

/**
 * Hands a file's response to `read` as soon as it begins to arrive.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 */
export function request(path, read) {
  return watched(path, async (signal) => {
    const response = await fetch(address(path), { signal });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    // A hotel's log-in page, or a host's answer for any missing file.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error(`${path}: a web page came in its place`);
    }
    // A copy is watched: the browser caches a module's compiled code only for the response itself.
    const counter = new WritableStream({ write: () => void progress++ });
    const copy = response.clone().body;
    copy?.pipeTo(counter).catch(() => {});
    return read(response);
  });
}

/** @param {string} path */
export async function download(path) {
  return new Uint8Array(await request(path, (response) => response.arrayBuffer()));
}
