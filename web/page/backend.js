// Chooses between WebGPU and WebGL2, and goes on with WebGL2 where WebGPU lets the game down.

/** @typedef {"webgpu" | "webgl"} Backend */

/** A driver that has not answered by then is taken to have hung. */
const PATIENCE_MS = 15_000;

const wish = new URLSearchParams(location.search).get("backend")?.trim().toLowerCase();
const forced = wish === "webgpu" || wish === "webgl" ? wish : undefined;

/**
 * Tries WebGPU before its module is fetched, so that most failures cost no download.
 * @returns {Promise<{ backend?: Backend, refusal?: unknown }>}
 */
export async function chooseBackend() {
  if (forced === "webgl") return hasWebGl() ? { backend: "webgl" } : {};
  try {
    await new Promise((done, failed) => {
      tryWebGpu().then(done, failed);
      setTimeout(() => failed(new Error("WebGPU does not answer")), PATIENCE_MS);
    });
    return { backend: "webgpu" };
  } catch (refusal) {
    return !forced && hasWebGl() ? { backend: "webgl" } : { refusal };
  }
}

async function tryWebGpu() {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "low-power" });
  if (!adapter) throw new Error("no WebGPU adapter");
  (await adapter.requestDevice()).destroy();
  // A canvas that has given one kind of context never gives another, so this is not the game's.
  const context = document.createElement("canvas").getContext("webgpu");
  if (!context) throw new Error("no WebGPU canvas");
}

function hasWebGl() {
  const trial = document.createElement("canvas").getContext("webgl2");
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  return trial !== null;
}

/** Loads the page again on WebGL2 if it may, as a module that has failed cannot be unloaded. */
export function leaveWebGpu() {
  if (forced || document.body.dataset.backend !== "webgpu" || !hasWebGl()) return false;
  const next = new URL(location.href);
  next.searchParams.set("backend", "webgl");
  location.replace(next);
  return true;
}

/**
 * Stands between wgpu and the browser's `requestDevice`.
 * @param {(error: string) => void} onUnusable
 */
export function guardWebGpu(onUnusable) {
  const { requestDevice } = GPUAdapter.prototype;
  let devicesAtFault = 0;
  GPUAdapter.prototype.requestDevice = async function (descriptor = {}) {
    // wgpu names every limit that it knows, and a browser rejects any name that it does not.
    const limits = Object.entries(descriptor.requiredLimits ?? {});
    const requiredLimits = Object.fromEntries(limits.filter(([name]) => name in this.limits));
    const device = await requestDevice.call(this, { ...descriptor, requiredLimits });
    // The game replaces a device that rejects a command. If the next does too, they all will.
    device.addEventListener(
      "uncapturederror",
      ({ error }) => ++devicesAtFault > 1 && onUnusable(error.message),
      { once: true },
    );
    return device;
  };
}
