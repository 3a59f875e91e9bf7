// The player's theme.

/** @import { Game } from "./game.js" */
/** @import { ThemeFiles } from "./theme-files.js" */

/**
 * @param {Game} game
 * @param {ThemeFiles} files
 */
export async function takeTheme(game, files) {
  await game.loadTheme(files);
}
