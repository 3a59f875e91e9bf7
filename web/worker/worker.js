// Keeps one whole release for playing offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(",");
/** Sites on one host share their caches. */
const SITE = `tercet ${worker.registration.scope} `;
const CACHE = SITE + RELEASE;
const PAGE = "index.html";
/** After this long a weak line counts as none. */
const PATIENCE_MS = 3000;

/** @param {string} file */
function isKept(file) {
  const options = new URLSearchParams(worker.location.search);
  const backend = /\/(webgpu|webgl)\./.exec(file)?.[1];
  if (backend) return backend === options.get("backend");
  return !file.includes(options.has("double") ? "@1x" : "@2x");
}

/** If any file fails, so does this, and the release before stays in charge. */
async function install() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("the site has moved on to another release");
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => (await cache.match(file)) ?? cache.add(file);
  await Promise.all(FILES.filter(isKept).map(keep));
  // A fresh response, since one that was redirected cannot answer a navigation.
  await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest page that can be had. Each names its own release's folder, so either is whole.
 * @param {Request} request
 */
async function page(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  /** @type {Response | undefined} */
  const answer = await new Promise((done) => {
    fetched.then(done, () => done(undefined));
    setTimeout(done, PATIENCE_MS);
  });
  if (answer && answer.status < 400) return answer;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetched;
}

/**
 * What was not kept at first, as the fallback font, is kept once it has been needed.
 * @param {FetchEvent} event
 */
async function releaseFile(event) {
  const find = (/** @type {string} */ url) =>
    caches.match(url, { cacheName: CACHE, ignoreVary: true });
  const { url } = event.request;
  // The page can halve a double sheet, which saves keeping both.
  const kept = (await find(url)) ?? (await find(url.replace(/@1x\.\w+$/, "@2x.webp")));
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const { scope } = worker.registration;
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const path = (origin + pathname).slice(scope.length);
  if (path === "" || path === PAGE) event.respondWith(page(event.request));
  else if (path.startsWith(`${RELEASE}/`)) event.respondWith(releaseFile(event));
});
