// PixiJS moving and drawing the sprites of Tercet's stress scene: `?count=N`, and `&particles` for
// a ParticleContainer in place of Sprites.

import { Application, Particle, ParticleContainer, Rectangle, Sprite, Texture } from "pixi.js";
import { HEIGHT, PICTURES, paintSheet, TOP_SPEED, TOP_SPIN, WIDTH } from "../common/stress.js";

const PICTURE_SIDE = 64;
const SCALE = 16 / PICTURE_SIDE;
const FRAME_SECONDS = 1 / 60;

const query = new URLSearchParams(location.search);
const count = Number(query.get("count"));
const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, preference: "webgpu", autoStart: false });
app.stage.eventMode = "none";
document.body.append(app.canvas);

const pictures = paint();
const things = query.has("particles") ? addParticles() : addSprites();
/** Three speeds for each sprite: across, down and of turning. */
const speeds = Float32Array.from({ length: 3 * count }, (_, at) => {
  return (2 * Math.random() - 1) * (at % 3 === 2 ? TOP_SPIN : TOP_SPEED);
});
for (const thing of things) {
  thing.x = Math.random() * WIDTH;
  thing.y = Math.random() * HEIGHT;
}
requestAnimationFrame(function frame() {
  move();
  app.render();
  requestAnimationFrame(frame);
});

function paint() {
  const { source } = Texture.from(paintSheet(PICTURE_SIDE));
  return Array.from({ length: PICTURES }, (_, at) => {
    const frame = new Rectangle(at * PICTURE_SIDE, 0, PICTURE_SIDE, PICTURE_SIDE);
    return new Texture({ source, frame });
  });
}

function textures() {
  return Array.from({ length: count }, (_, at) => /** @type {Texture} */ (pictures[at % PICTURES]));
}

function addSprites() {
  return textures().map((texture) => {
    return app.stage.addChild(new Sprite({ texture, anchor: 0.5, scale: SCALE }));
  });
}

function addParticles() {
  const look = { anchorX: 0.5, anchorY: 0.5, scaleX: SCALE, scaleY: SCALE };
  const particles = textures().map((texture) => new Particle({ texture, ...look }));
  // Only what changes is uploaded again.
  const dynamicProperties = { position: true, rotation: true };
  const container = new ParticleContainer({ dynamicProperties });
  for (const particle of particles) container.addParticle(particle);
  app.stage.addChild(container);
  return particles;
}

function move() {
  for (let at = 0; at < count; at++) {
    const thing = /** @type {Sprite | Particle} */ (things[at]);
    const across = speeds[3 * at] ?? 0;
    const down = speeds[3 * at + 1] ?? 0;
    const x = thing.x + across * FRAME_SECONDS;
    const y = thing.y + down * FRAME_SECONDS;
    if (x < 0 ? across < 0 : x > WIDTH && across > 0) speeds[3 * at] = -across;
    if (y < 0 ? down < 0 : y > HEIGHT && down > 0) speeds[3 * at + 1] = -down;
    thing.x = x;
    thing.y = y;
    thing.rotation += (speeds[3 * at + 2] ?? 0) * FRAME_SECONDS;
  }
}
