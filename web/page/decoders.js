// The browser's own decoders, for a player's pictures and sounds. Each works off the page's thread.

import { refusal } from "./refusal.js";

const RATE = 48_000;
/** Few enough that a frame and the sound are not held up. */
const FRAMES_AT_ONCE = 2 ** 18;
/** A phone may not look at a sound until it is played. */
const PATIENCE_MS = 2000;

/** @param {unknown} error */
const undecodable = (error) => Promise.reject(refusal("Undecodable", error));

/**
 * Upright, and no longer than `side`.
 * @param {Blob} file
 * @param {number} side
 */
export async function decodePicture(file, side) {
  const bitmap = await createImageBitmap(file).catch(undecodable);
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const scaled = (/** @type {number} */ length) => Math.max(1, Math.round(length * scale));
  const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
  try {
    if (scramblesPixels()) throw refusal("Scrambled");
    return painted(width, height, (pen) => pen.drawImage(bitmap, 0, 0, width, height));
  } finally {
    bitmap.close();
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: OffscreenCanvasRenderingContext2D) => void} paint
 */
function painted(width, height, paint) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no 2D canvas");
  pen.imageSmoothingQuality = "high";
  paint(pen);
  return pen.getImageData(0, 0, width, height);
}

/** Some browsers only change the lowest bits of what a page reads, which does no harm. */
export function scramblesPixels() {
  const { data: black } = painted(4, 4, (pen) => pen.fillRect(0, 0, 4, 4));
  return black.some((value, at) => Math.abs(value - (at % 4 === 3 ? 255 : 0)) > 16);
}

/**
 * @param {Blob} file
 * @param {number} mostSeconds
 */
export async function decodeSound(file, mostSeconds) {
  // Decoded whole, hours of sound would take the tab down, so the length is asked first.
  if ((await statedSeconds(file)) > mostSeconds) throw refusal("TooLong");
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const sound = await decoder.decodeAudioData(await file.arrayBuffer()).catch(undecodable);
  if (sound.duration > mostSeconds) throw refusal("TooLong");
  const channels = sound.numberOfChannels;
  const samples = new Int16Array(sound.length * channels);
  for (let channel = 0; channel < channels; channel++) {
    const plane = sound.getChannelData(channel);
    for (let first = 0; first < plane.length; first += FRAMES_AT_ONCE) {
      plane.subarray(first, first + FRAMES_AT_ONCE).forEach((sample, frame) => {
        samples[(first + frame) * channels + channel] = Math.max(-1, Math.min(1, sample)) * 32_767;
      });
      await new Promise((later) => setTimeout(later));
    }
  }
  return { rate: sound.sampleRate, channels, samples };
}

/**
 * 0 if the browser does not say.
 * @param {Blob} file
 */
async function statedSeconds(file) {
  const audio = Object.assign(new Audio(), { preload: "metadata", src: URL.createObjectURL(file) });
  await new Promise((done) => {
    audio.onloadedmetadata = audio.onerror = done;
    setTimeout(done, PATIENCE_MS);
  });
  const { duration, src } = audio;
  audio.removeAttribute("src");
  audio.load();
  URL.revokeObjectURL(src);
  return Number.isFinite(duration) ? duration : 0;
}
