// Puts the site together. Usage: node site.js WORK_FOLDER OUTPUT_FOLDER

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assets, list } from "./assets.js";
import { digest } from "./cache.js";
import { backendFiles, bundle, mixerFiles, WEB } from "./code.js";
import { withCopies } from "./compress.js";
import { manifests, pageWords, previewTags } from "./locales.js";
import { measure, report } from "./sizes.js";

const [work = "", output = ""] = process.argv.slice(2);
if (!work || !output) throw new Error("usage: node site.js WORK_FOLDER OUTPUT_FOLDER");

const PREVIEW = "preview.jpg";

/** The style and script are within the page, so it can show a wait or a failure by itself. */
async function page() {
  const style = await bundle(join(WEB, "page/style.css"));
  const script = await bundle(join(WEB, "page/main.js"));
  const words = await pageWords();
  // Most chat apps take only a whole address, which needs the site's.
  const site = process.env.TERCET_SITE;
  const preview = await previewTags(site ? new URL(PREVIEW, site).href : PREVIEW);
  return (await readFile(join(WEB, "page/index.html"), "utf8"))
    .replace("<!-- preview -->", () => preview)
    .replace("<!-- words -->", () => words)
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script type="module">${script}</script>`);
}

/** @returns {Promise<[string, Buffer][]>} */
async function zipReader() {
  return [["zip.js", Buffer.from(await bundle(join(WEB, "page/zip.js")))]];
}

/**
 * The file that the Credits screen names, and the licences that it links to.
 * @returns {Promise<[string, Buffer][]>}
 */
async function credits() {
  const read = (/** @type {string} */ path) => readFile(join(WEB, "..", path));
  const text = `${await read("CREDITS.md")}`.replaceAll("](assets/licenses/", "](licenses/");
  return [
    ["CREDITS.md", Buffer.from(text)],
    ["LICENSE-MIT", await read("LICENSE-MIT")],
    ["LICENSE-APACHE", await read("LICENSE-APACHE")],
    ...(await list("licenses")),
    ["licenses/crates.txt", await readFile(join(work, "crates.txt"))],
    ["licenses/zip.js.txt", await read("web/node_modules/@zip.js/zip.js/LICENSE")],
  ];
}

/** @param {[string, Buffer][]} files */
async function compressed(files) {
  return (await Promise.all(files.map((file) => withCopies(work, file)))).flat();
}

console.error("Packing the site");
const parts = [
  backendFiles(work, "webgpu"),
  backendFiles(work, "webgl"),
  mixerFiles(work),
  assets(work),
  zipReader(),
];
const files = (await Promise.all(parts.map((part) => part.then(compressed)))).flat();
const templates = {
  "index.html": await page(),
  "worker.js": await bundle(join(WEB, "worker/worker.js"), "iife"),
  ...Object.fromEntries(
    await manifests(await readFile(join(WEB, "page/manifest.webmanifest"), "utf8")),
  ),
};

const release = `release-${digest([...files.flat(), ...Object.values(templates)])}`;
const site = new Map(files.map(([path, bytes]) => [`${release}/${path}`, bytes]));
// The worker keeps a place or the fallback font only once the game has fetched it.
const offline = [...site.keys()].filter(
  (path) => !/\/place-|fallback\.ttf|icon-\d{3}|\.(br|gz)$/.test(path),
);
const outside = await credits();
outside.push([PREVIEW, await readFile(join(WEB, "page", PREVIEW))]);
for (const [path, template] of Object.entries(templates)) {
  const text = template.replaceAll("%RELEASE%", release).replace("%FILES%", offline.join(","));
  outside.push([path, Buffer.from(text)]);
}
for (const [path, bytes] of await compressed(outside)) site.set(path, bytes);

await rm(output, { recursive: true, force: true });
for (const [path, bytes] of site) {
  await mkdir(dirname(join(output, path)), { recursive: true });
  await writeFile(join(output, path), bytes);
}
console.log(report(measure(site)));
console.log(`The site is in ${output}, packed in ${Math.round(process.uptime())} s.`);
