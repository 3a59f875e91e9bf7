// Phaser's SpriteGPULayer with the sprites of Tercet's retained stress scene: `?count=N`. A click
// fills the layer again.

import * as Phaser from "phaser";
import { HEIGHT, PICTURES, paintSheet, TOP_SPEED, TOP_SPIN, WIDTH } from "../common/stress.js";

/** Each picture's place in the sheet, and its size: about the mean of Tercet's jewels. */
const [PITCH, SIDE] = [128, 120];
const SCALE = 16 / PITCH;

const count = Number(new URLSearchParams(location.search).get("count"));

/** @param {Phaser.GameObjects.SpriteGPULayer} layer */
function fill(layer) {
  // Phaser's manual advises one object for all the members.
  const bounce = (/** @type {number} */ amplitude) => {
    return { base: 0, amplitude, ease: "Linear", duration: 0, delay: 0, yoyo: true };
  };
  const [x, y, rotation] = [bounce(WIDTH), bounce(HEIGHT), { ...bounce(2 * Math.PI), yoyo: false }];
  const member = { x, y, rotation, scaleX: SCALE, scaleY: SCALE, frame: 0 };
  const speed = () => 0.1 + 0.9 * Math.random();
  layer.resize(count, true);
  for (let at = 0; at < count; at++) {
    x.duration = (1000 * WIDTH) / (TOP_SPEED * speed());
    y.duration = (1000 * HEIGHT) / (TOP_SPEED * speed());
    rotation.duration = (2000 * Math.PI) / (TOP_SPIN * speed());
    x.delay = 2 * x.duration * Math.random();
    y.delay = 2 * y.duration * Math.random();
    member.frame = at % PICTURES;
    layer.addMember(member);
  }
}

class Stress extends Phaser.Scene {
  create() {
    const texture = this.textures.addCanvas("jewels", paintSheet(PITCH));
    if (!texture) throw new Error("no texture");
    for (let at = 0; at < PICTURES; at++) texture.add(at, 0, at * PITCH, 0, SIDE, SIDE);
    const layer = this.add.spriteGPULayer(texture, count);
    fill(layer);
    addEventListener("pointerup", () => fill(layer));
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  audio: { noAudio: true },
  // As Tercet draws: trilinear, with no multisampling.
  render: { mipmapFilter: "LINEAR_MIPMAP_LINEAR", antialiasGL: false },
  scene: Stress,
});
