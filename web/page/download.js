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

/** @param {string} path */
export async function download(path) {
  return new Uint8Array(await (await request(path)).arrayBuffer());
}
