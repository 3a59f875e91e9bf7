// The picture of a result: the browser encodes it, and then shares it or shows it to be saved.

import { scramblesPixels } from "./decoders.js";
import { element } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import { currentWords } from "./status.js";

/** @import { Game } from "./game.js" */

const dialog = element("picture", HTMLDialogElement);
const image = element("picture-image", HTMLImageElement);
const save = element("picture-save", HTMLAnchorElement);

/** @type {Promise<Blob | undefined> | undefined} */
let encoded;

/**
 * The game draws the picture ahead of the press that sends it, so that the press's gesture still
 * holds when the share sheet is asked for.
 * @param {Uint8Array} pixels A view of the module's memory, which lasts only for this call.
 * @param {number} width
 */
export function keepPicture(pixels, width) {
  encoded = encode(new Uint8ClampedArray(pixels), width).catch(() => undefined);
}

/**
 * @param {Uint8ClampedArray<ArrayBuffer>} pixels
 * @param {number} width
 */
async function encode(pixels, width) {
  const data = new ImageData(pixels, width);
  const canvas = new OffscreenCanvas(data.width, data.height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || scramblesPixels()) return undefined;
  pen.putImageData(data, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

/**
 * @param {Game} game
 * @param {string} sentence
 * @param {string} name
 */
export async function sendPicture(game, sentence, name) {
  const png = await encoded;
  if (!png) return game.refusePicture();
  const shared = { files: [new File([png], name, { type: png.type })], text: sentence };
  try {
    if (navigator.canShare?.(shared)) return await navigator.share(shared);
  } catch (error) {
    // The player has closed the sheet, or it is open already. Any other refusal gets the page's.
    const cause = error instanceof DOMException ? error.name : "";
    if (cause === "AbortError" || cause === "InvalidStateError") return;
  }
  const reader = new FileReader();
  // A chat app's browser can save a picture that is held only if its address holds its bytes.
  reader.onload = () => show(String(reader.result), name);
  reader.readAsDataURL(png);
}

/**
 * @param {string} address
 * @param {string} name
 */
function show(address, name) {
  const words = currentWords();
  element("picture-label", HTMLElement).textContent = words.hold;
  element("picture-close", HTMLElement).textContent = words.close;
  Object.assign(image, { src: address, alt: words.picture });
  Object.assign(save, {
    href: address,
    download: name,
    textContent: words.save,
    hidden: isEmbedded,
  });
  if (!dialog.open) dialog.showModal();
}
