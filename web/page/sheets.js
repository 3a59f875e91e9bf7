// The names of the art's sheets on the site. The build and the page both use this.

/** The sheets that Home waits for. */
export const FIRST_SHEETS = /\/(preload|common|home)-\d+@1x/;

/**
 * Home's sheets are AVIF, which is half the size but too slow to make for the rest.
 * @param {string} baked A path under `assets/`.
 */
export function sheetOnSite(baked) {
  return FIRST_SHEETS.test(baked) ? baked.replace(/\.webp$/, ".avif") : baked;
}
