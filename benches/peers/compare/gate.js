// Runs in a page before its own scripts, ours and a peer's alike. It lets frames through one at a
// time, and can empty every draw call so that nothing is rasterised. Uploads stay as they are.

/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
const nextFrame = requestAnimationFrame.bind(window);
let requests = 0;
let quads = 0;
let rasterises = false;
/** @type {GPUQueue | undefined} */
let queue;
/** @type {WebGL2RenderingContext | WebGLRenderingContext | undefined} */
let gl;

window.requestAnimationFrame = (callback) => {
  waiting.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);

/**
 * Counts a draw call's quads, given the places of its counts among its arguments.
 * @param {object | undefined} prototype
 * @param {string} name
 * @param {number} corners
 * @param {number} instances
 */
function watch(prototype, name, corners, instances) {
  if (!prototype) return;
  const draw = Reflect.get(prototype, name);
  /** @type {(this: object, ...args: number[]) => void} */
  function watched(...args) {
    // A quad is a strip of four corners, or two triangles.
    quads += Math.ceil((args[corners] ?? 0) / 6) * (args[instances] ?? 1);
    if (!rasterises) args[corners] = 0;
    draw.apply(this, args);
  }
  Reflect.set(prototype, name, watched);
}

watch(globalThis.GPURenderPassEncoder?.prototype, "draw", 0, 1);
watch(globalThis.GPURenderPassEncoder?.prototype, "drawIndexed", 0, 1);
watch(WebGL2RenderingContext.prototype, "drawArraysInstanced", 2, 3);
watch(WebGL2RenderingContext.prototype, "drawElementsInstanced", 1, 4);

if (globalThis.GPUQueue) {
  const { submit } = GPUQueue.prototype;
  GPUQueue.prototype.submit = function (buffers) {
    queue = this;
    submit.call(this, buffers);
  };
}

const { getContext } = HTMLCanvasElement.prototype;
/** @type {(this: HTMLCanvasElement, kind: string, options: unknown) => unknown} */
function getNewestContext(kind, options) {
  // Phaser asks for WebGL 1, and is given WebGL2 so that both sides draw with the same.
  const context = Reflect.apply(getContext, this, [kind === "webgl" ? "webgl2" : kind, options]);
  if (context instanceof WebGL2RenderingContext) gl = context;
  return context;
}
Reflect.set(HTMLCanvasElement.prototype, "getContext", getNewestContext);

/**
 * Runs one frame, and waits until the GPU is idle.
 * @param {boolean} isRasterised
 * @returns {Promise<{ quads: number, ms: number }>} The quads asked for. On WebGL2 with
 *   rasterising, also the time from the frame's first script to its last pixel.
 */
async function passFrame(isRasterised) {
  [quads, rasterises] = [0, isRasterised];
  /** @type {number} */
  const ms = await new Promise((done) => {
    const due = [...waiting.values()];
    waiting.clear();
    let start = 0;
    nextFrame(() => {
      start = performance.now();
    });
    for (const callback of due) nextFrame(callback);
    nextFrame(() => {
      if (rasterises) gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      done(performance.now() - start);
    });
  });
  await queue?.onSubmittedWorkDone();
  return { quads, ms };
}

Object.assign(window, { passFrame });
