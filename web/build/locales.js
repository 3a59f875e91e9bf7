// What the site takes from each language's folder.

import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";

const ASSETS = join(import.meta.dirname, "../../assets");

/**
 * @param {string} ending Of the names that are wanted.
 * @returns {Promise<[string, Buffer][]>} Paths within assets/, and contents.
 */
export async function localeFiles(ending) {
  const names = await readdir(join(ASSETS, "locales"), { recursive: true });
  const wanted = names.filter((name) => name.endsWith(ending)).sort();
  const paths = wanted.map((name) => `locales/${name.replaceAll(sep, "/")}`);
  return Promise.all(paths.map(async (path) => [path, await readFile(join(ASSETS, path))]));
}

/** @returns {Promise<[string, Record<string, string>][]>} Each language's code, and its page.json. */
async function languages() {
  const files = await localeFiles("page.json");
  return files.map(([path, json]) => [path.split("/")[1] ?? "", JSON.parse(json.toString())]);
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} key */
async function inEveryLanguage(key) {
  return escaped((await languages()).map(([, words]) => words[key]).join(" "));
}

/** HTML with every language's words: as JSON for page/words.js, and for a browser with no scripts. */
export async function pageWords() {
  const json = JSON.stringify(Object.fromEntries(await languages())).replaceAll("<", "\\u003c");
  const advice = await inEveryLanguage("noscript");
  return `<noscript><p>${advice}</p></noscript><script id="words" type="application/json">${json}</script>`;
}

/**
 * The tags from which a chat app makes a link's preview. It runs no script, so they have every language.
 * @param {string} picture Its address.
 */
export async function previewTags(picture) {
  const [name, about] = [await inEveryLanguage("name"), await inEveryLanguage("about")];
  return [
    `<meta name="description" property="og:description" content="${about}">`,
    `<meta property="og:title" content="${name}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:image" content="${escaped(picture)}">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}

/**
 * A manifest for each language, which names the installed game.
 * @param {string} template
 * @returns {Promise<[string, string][]>} Paths and contents.
 */
export async function manifests(template) {
  return (await languages()).map(([lang, { name, about }]) => [
    `manifest-${lang}.webmanifest`,
    JSON.stringify({ lang, name, description: about, ...JSON.parse(template) }),
  ]);
}
