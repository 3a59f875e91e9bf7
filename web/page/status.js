// What the page shows in plain HTML: the wait for the game, and failures.

import { leaveWebGpu } from "./backend.js";
import { element } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import { storedProgress } from "./stored-progress.js";
import { languageOf } from "./words.js";

/** @typedef {"graphics" | "browser" | "download" | "crash"} Reason */

const loading = element("loading", HTMLElement);
const failure = element("failure", HTMLElement);
const retry = element("retry", HTMLElement);

let { words } = languageOf([]);
let stopped = false;
/** Whether the game has got past its loading screen, and so has drawn its art. */
let hasStarted = false;

export const currentWords = () => words;
export const hasStopped = () => stopped;

retry.addEventListener("click", () => location.reload());

/**
 * Puts the page's words, its title and the name that it is installed under into a language.
 * @param {readonly string[]} locales
 */
export function speak(locales) {
  const language = languageOf(locales);
  words = language.words;
  document.documentElement.lang = language.code;
  document.title = element("installed-name", HTMLMetaElement).content = words.name;
  const manifest = element("manifest", HTMLLinkElement);
  const name = `manifest-${language.code}.webmanifest`;
  if (manifest.getAttribute("href") !== name) manifest.setAttribute("href", name);
  element("take-progress", HTMLElement).textContent = words.showProgress;
  element("loading-words", HTMLElement).textContent = words.loading;
  retry.textContent = words.retry;
}

/**
 * @param {string} screen
 * @param {boolean} stalled Whether the next screen is waiting while a download that failed is retried.
 */
export function showScreen(screen, stalled) {
  if (stopped) return;
  document.body.dataset.screen = screen;
  loading.hidden = true;
  hasStarted ||= screen !== "load";
  explain(words.download, "");
  failure.hidden = !stalled;
}

/** @param {boolean} isLost Whether the browser keeps the game waiting for its graphics. */
export function showLoss(isLost) {
  if (stopped) return;
  explain(words.lost, "");
  failure.hidden = !isLost;
}

/**
 * Says why the game has stopped for good, unless WebGL2 may do better. Later failures only follow from the first.
 * @param {Reason} reason
 * @param {unknown} detail
 */
export function fail(reason, detail) {
  if (stopped) return;
  stopped = true;
  const mayBeBackend = reason === "graphics" || (reason === "crash" && !hasStarted);
  if (mayBeBackend && leaveWebGpu()) return;
  const hadDrawn = loading.hidden;
  explain(reason === "graphics" && hadDrawn ? words.lost : words[reason], String(detail));
  const blamesBrowser = reason === "graphics" || reason === "browser";
  if (blamesBrowser && isEmbedded) {
    element("failure-advice", HTMLElement).textContent = words.leaveApp;
  }
  element("take-progress", HTMLElement).hidden = !blamesBrowser || !storedProgress();
  document.body.dataset.screen = "failure";
  loading.hidden = true;
  failure.hidden = false;
  element("tree", HTMLElement).hidden = true;
  retry.focus({ preventScroll: true });
}

/**
 * @param {string} message
 * @param {string} detail
 */
function explain(message, detail) {
  element("failure-words", HTMLElement).textContent = message;
  element("failure-detail", HTMLElement).textContent = detail;
}
