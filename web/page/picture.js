/**
 * Decodes a picture, upright.
 * @param {Blob} file
 * @param {(longerSide: number) => number} scaleFor
 */
export async function decodePicture(file, scaleFor) {
  const bitmap = await createImageBitmap(file);
  const scale = scaleFor(Math.max(bitmap.width, bitmap.height));
  const width = Math.max(1, Math.round(bitmap.width * scale));
  const height = Math.max(1, Math.round(bitmap.height * scale));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no 2D canvas");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}
