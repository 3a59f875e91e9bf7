// Runs in a page before its own scripts, ours and PixiJS's alike. It lets frames through one at a
// time, and empties every draw call so that nothing is rasterised. Uploads stay as they are.

/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
const nextFrame = requestAnimationFrame.bind(window);
let requests = 0;
let quads = 0;
/** @type {GPUQueue | undefined} */
let queue;

window.requestAnimationFrame = (callback) => {
  waiting.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);

for (const name of /** @type {const} */ (["draw", "drawIndexed"])) {
  const draw = GPURenderPassEncoder.prototype[name];
  GPURenderPassEncoder.prototype[name] = function (corners, instances = 1) {
    // A quad is a strip of four corners, or two triangles.
    quads += Math.ceil(corners / 6) * instances;
    draw.call(this, 0, 0);
  };
}

const submit = GPUQueue.prototype.submit;
GPUQueue.prototype.submit = function (buffers) {
  queue = this;
  submit.call(this, buffers);
};

/** Runs one frame, waits until the GPU is idle, and gives the number of quads asked for. */
async function passFrame() {
  quads = 0;
  await new Promise((done) => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) nextFrame(callback);
    nextFrame(done);
  });
  await queue?.onSubmittedWorkDone();
  return quads;
}

Object.assign(window, { passFrame });
