// Prepares a sheet of art for the GPU without reading a pixel. Against fingerprinting, some
// browsers scramble what a page reads back from a canvas.

/**
 * Premultiplied bitmaps, each half the size of the one before. It closes `sheet`.
 * @param {ImageBitmap} sheet
 * @param {number} scale
 * @param {number} count
 */
export async function mipmapsOf(sheet, scale, count) {
  const [width, height] = [sheet.width * scale, sheet.height * scale];
  const block = 2 ** (count - 1);
  const padded = (/** @type {number} */ side) => Math.ceil(side / block) * block;
  let level = await drawn(sheet, width, height, padded);
  sheet.close();
  const levels = [level];
  while (levels.length < count) {
    level = await drawn(level, level.width / 2, level.height / 2);
    levels.push(level);
  }
  return levels;
}

/**
 * @param {ImageBitmap} picture
 * @param {number} width
 * @param {number} height
 * @param {(side: number) => number} padded
 */
async function drawn(picture, width, height, padded = (side) => side) {
  // One level a task, so that frames come between them.
  await new Promise((later) => setTimeout(later));
  const canvas = new OffscreenCanvas(padded(width), padded(height));
  // The option keeps the canvas in main memory, where the loss of the GPU cannot blank it.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no 2D canvas");
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}
