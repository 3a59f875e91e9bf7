// What the peers' copies of Tercet's stress scene have in common.

export const [WIDTH, HEIGHT] = [1280, 720];
export const PICTURES = 8;
/** Pixels and radians a second. */
export const [TOP_SPEED, TOP_SPIN] = [120, 3];

/**
 * Tiles of eight colours, in a row.
 * @param {number} side
 */
export function paintSheet(side) {
  const sheet = document.createElement("canvas");
  [sheet.width, sheet.height] = [PICTURES * side, side];
  const pen = sheet.getContext("2d");
  if (!pen) throw new Error("no 2D canvas");
  for (let at = 0; at < PICTURES; at++) {
    pen.fillStyle = `hsl(${at / PICTURES}turn 80% 60%)`;
    pen.beginPath();
    pen.roundRect(at * side, 0, side, side, side / 4);
    pen.fill();
  }
  return sheet;
}
