// What the device can do beyond drawing: take dropped files, and vibrate.

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function describeDevice(game) {
  const has = (/** @type {string} */ pointer) => matchMedia(`(any-pointer: ${pointer})`).matches;
  // Desktop browsers have `vibrate` too, where it does nothing.
  const isHeld = has("coarse") && matchMedia("(hover: none)").matches;
  game.setDevice(!isHeld || has("fine"), isHeld && "vibrate" in navigator);
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Before the first tap, as in a replay from a link, the browser refuses and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
}
