// The page's own words, for when the game and its messages have not loaded. The build writes each
// language's page.json into index.html.

import { element } from "./dom.js";

/** @typedef {Record<"name" | "leaveApp" | "noDownload" | "noStorage" | "progress" | "showProgress" | "copyText" | "copied" | "loading" | "retry" | "graphics" | "lost" | "browser" | "download" | "crash" | "copy" | "paste" | "hold" | "picture" | "save" | "open" | "close", string>} Words */

/** @type {{ en: Words } & Record<string, Words>} By language code. */
const languages = JSON.parse(element("words", HTMLScriptElement).text);

/**
 * The code and the words of the first of these locales that the game speaks.
 * @param {readonly string[]} locales
 */
export function languageOf(locales) {
  const codes = locales.map((locale) => locale.toLowerCase().replace(/[^a-z].*/s, ""));
  const code = codes.find((code) => Object.hasOwn(languages, code)) ?? "en";
  return { code, words: languages[code] ?? languages.en };
}
