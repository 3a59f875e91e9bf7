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

/** HTML with every language's words: as JSON for page/words.js, and for a browser with no scripts. */
export async function pageWords() {
  const files = await localeFiles("page.json");
  const languages = files.map(([path, json]) => [path.split("/")[1], JSON.parse(json.toString())]);
  const json = JSON.stringify(Object.fromEntries(languages)).replaceAll("<", "\\u003c");
  const advice = languages.map(([, words]) => words.noscript).join(" ");
  const text = advice.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<noscript><p>${text}</p></noscript><script id="words" type="application/json">${json}</script>`;
}
