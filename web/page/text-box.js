// Stands in for a clipboard or a download that the page may not use, as on plain HTTP and in a chat app.

import { element } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import { currentWords } from "./status.js";

const textBox = element("text-box", HTMLDialogElement);
const field = element("text-box-field", HTMLTextAreaElement);
const open = element("text-box-open", HTMLButtonElement);
const copy = element("text-box-copy", HTMLButtonElement);

copy.addEventListener("click", () => {
  field.select();
  // Embedded browsers that refuse the clipboard's own API still take this.
  if (document.execCommand("copy")) copy.textContent = currentWords().copied;
});

/** @param {string} text */
export function offerToCopy(text) {
  show(currentWords().copy, text);
  field.select();
}

/**
 * Offers text that the player needs in another browser, and in an embedded one says how to get there.
 * @param {string} reason
 * @param {string} text
 */
export function offerToTake(reason, text) {
  show(reason, text, isEmbedded ? currentWords().leaveApp : "");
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
function show(label, text, advice = "") {
  element("text-box-label", HTMLElement).textContent = label;
  element("text-box-advice", HTMLElement).textContent = advice;
  element("text-box-close", HTMLElement).textContent = currentWords().close;
  open.textContent = currentWords().open;
  copy.textContent = currentWords().copyText;
  field.value = text;
  field.readOnly = open.hidden = text !== "";
  copy.hidden = text === "";
  if (!textBox.open) textBox.showModal();
  field.focus();
}
