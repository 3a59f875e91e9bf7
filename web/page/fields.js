// A text field of the game is a real <input> over the canvas, since only that has a phone's
// keyboard, an input method and the browser's own editing.

/** @import { Game } from "./game.js" */

/** The keys that a field leaves to the game. */
const LEAVING = /^(Enter|Escape|ArrowUp|ArrowDown)$/;
/** Safari ends a composition before the key that ended it, and marks that key only with this. */
const COMPOSING_KEY = 229;

/**
 * From here on the field holds the text, and tells the game of each change.
 * @param {{ text: string, limit: number }} field
 */
export function createField({ text, limit }) {
  const input = document.createElement("input");
  return Object.assign(input, {
    type: "text",
    value: text,
    maxLength: limit,
    autocomplete: "off",
    enterKeyHint: "done",
    spellcheck: false,
  });
}

/**
 * @param {EventTarget | null | undefined} target
 * @returns {target is HTMLInputElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {KeyboardEvent} event */
export function isTyping({ target, key, isComposing, keyCode }) {
  return isField(target) && (isComposing || keyCode === COMPOSING_KEY || !LEAVING.test(key));
}

/** @param {Game} game */
export function acceptText(game) {
  addEventListener("input", ({ target }) => {
    if (isField(target)) game.setText(target.dataset.id ?? "", target.value);
  });
}
