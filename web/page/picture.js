/** A decoded picture whose pixels are read on demand, since all of a large one takes several frames. */
export class Picture {
  #bitmap;

  /**
   * @param {ImageBitmap} bitmap
   * @param {number} scale
   */
  constructor(bitmap, scale) {
    this.#bitmap = bitmap;
    this.width = Math.max(1, Math.round(bitmap.width * scale));
    this.height = Math.max(1, Math.round(bitmap.height * scale));
  }

  /**
   * @param {number} first
   * @param {number} count
   */
  rows(first, count) {
    const strip = new OffscreenCanvas(this.width, count);
    const pen = strip.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("no 2D canvas");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.#bitmap, 0, -first, this.width, this.height);
    return pen.getImageData(0, 0, this.width, count);
  }

  close() {
    this.#bitmap.close();
  }
}
