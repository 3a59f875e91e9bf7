// What the page shows in plain HTML: the wait for the game, and failures.

import { element } from "./dom.js";
import { wordsFor } from "./words.js";

/** @typedef {"graphics" | "browser" | "download" | "crash"} Reason */

const loading = element("loading", HTMLElement);
const failure = element("failure", HTMLElement);
const retry = element("retry", HTMLElement);

let words = wordsFor([]);
let stopped = false;

retry.addEventListener("click", () => location.reload());

/** @param {readonly string[]} locales */
export function speak(locales) {
  words = wordsFor(locales);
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
  explain(words.download, "");
  failure.hidden = !stalled;
}

/**
 * Says why the game has stopped for good. Later failures only follow from the first.
 * @param {Reason} reason
 * @param {unknown} detail
 */
export function fail(reason, detail) {
  if (stopped) return;
  stopped = true;
  const hadDrawn = loading.hidden;
  explain(reason === "graphics" && hadDrawn ? words.lost : words[reason], String(detail));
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
