// Puts the site together. Usage: node site.js WORK_FOLDER OUTPUT_FOLDER

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assets, list } from "./assets.js";
import { digest } from "./cache.js";
import { backendFiles, bundle, WEB } from "./code.js";
import { pageWords } from "./locales.js";
import { measure, report } from "./sizes.js";

const [work, output] = process.argv.slice(2);
if (!work || !output) throw new Error("usage: node site.js WORK_FOLDER OUTPUT_FOLDER");

/** The style and script are within the page, so it can show a wait or a failure by itself. */
async function page() {
  const style = await bundle(join(WEB, "page/style.css"));
  const script = await bundle(join(WEB, "page/main.js"));
  const words = await pageWords();
  return (await readFile(join(WEB, "page/index.html"), "utf8"))
    .replace("<!-- words -->", () => words)
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script type="module">${script}</script>`);
}

console.error("Encoding the art and shrinking the modules");
const parts = [backendFiles(work, "webgpu"), backendFiles(work, "webgl"), assets(work)];
const files = (await Promise.all(parts)).flat();
const templates = {
  "index.html": await page(),
  "worker.js": await bundle(join(WEB, "worker/worker.js"), "iife"),
  "manifest.webmanifest": await readFile(join(WEB, "page/manifest.webmanifest"), "utf8"),
};

const release = `release-${digest([...files.flat(), ...Object.values(templates)])}`;
const site = new Map(files.map(([path, bytes]) => [`${release}/${path}`, bytes]));
const offline = [...site.keys()].filter((path) => !/fallback\.ttf|icon-\d{3}/.test(path));
for (const [path, template] of Object.entries(templates)) {
  const text = template.replaceAll("%RELEASE%", release).replace("%FILES%", offline.join(","));
  site.set(path, Buffer.from(text));
}
for (const [path, text] of await list("licenses")) site.set(path, text);
site.set("licenses/crates.txt", await readFile(join(work, "crates.txt")));
site.set("licenses/tercet.txt", await readFile(join(WEB, "../LICENSE-MIT")));

await rm(output, { recursive: true, force: true });
for (const [path, bytes] of site) {
  await mkdir(dirname(join(output, path)), { recursive: true });
  await writeFile(join(output, path), bytes);
}
console.log(report(measure(site)));
console.log(`The site is in ${output}`);
