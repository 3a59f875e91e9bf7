// Stands in for a clipboard that the page may not use, as on plain HTTP and in many frames.

import { element } from "./dom.js";
import { currentWords } from "./status.js";

export const textBox = element("text-box", HTMLDialogElement);
const field = element("text-box-field", HTMLTextAreaElement);
const open = element("text-box-open", HTMLButtonElement);

/** @param {string} text */
export function offerToCopy(text) {
  show(currentWords().copy, text);
  field.select();
}

/** @param {(text: string) => void} take */
export function askToPaste(take) {
  show(currentWords().paste, "");
  open.onclick = () => field.value.trim() && take(field.value);
}

/**
 * @param {string} label
 * @param {string} text Empty if the player is to fill it in.
 */
function show(label, text) {
  element("text-box-label", HTMLElement).textContent = label;
  element("text-box-close", HTMLElement).textContent = currentWords().close;
  open.textContent = currentWords().open;
  field.value = text;
  field.readOnly = open.hidden = text !== "";
  if (!textBox.open) textBox.showModal();
  field.focus();
}
