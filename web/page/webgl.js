// What wgpu leaves undone on WebGL2: a lost context, the provoking vertex, and stale row lengths.

import { canvas } from "./dom.js";
import { showLoss } from "./status.js";

/** A browser that has not restored a context by then has probably given up. */
const PATIENCE_MS = 5000;

/** wgpu leaves the layout of its last upload of bytes set, and Firefox then rejects a bitmap. */
function clearLayoutForBitmaps() {
  const { texSubImage3D } = WebGL2RenderingContext.prototype;
  /** @type {(this: WebGL2RenderingContext, ...args: unknown[]) => void} */
  function upload(...args) {
    if (args.at(-1) instanceof ImageBitmap) {
      this.pixelStorei(this.UNPACK_ROW_LENGTH, 0);
      this.pixelStorei(this.UNPACK_IMAGE_HEIGHT, 0);
    }
    Reflect.apply(texSubImage3D, this, args);
  }
  WebGL2RenderingContext.prototype.texSubImage3D = upload;
}

export class WebGlContext {
  /** @type {WebGL2RenderingContext | null} */
  #gl = null;
  /** @type {"live" | "lost" | "restored"} */
  #state = "live";

  /** @param {() => void} onLoss */
  constructor(onLoss) {
    clearLayoutForBitmaps();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let wait;
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to restore it.
      event.preventDefault();
      this.#state = "lost";
      wait = setTimeout(() => showLoss(true), PATIENCE_MS);
      onLoss();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#state = "restored";
      clearTimeout(wait);
      showLoss(false);
      this.adopt();
    });
  }

  /** Call this only after wgpu has made the context, since the first call sets its attributes. */
  adopt() {
    this.#gl = canvas.getContext("webgl2");
    // Apple's GPUs take flat varyings from a triangle's first vertex, and WebGL2 asks for the last,
    // which they emulate slowly. Ours are the same at every vertex.
    const provoking = this.#gl?.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** The context knows of its loss before the event comes. */
  get isLost() {
    return this.#state !== "live" || this.#gl?.isContextLost() === true;
  }

  takeRestored() {
    if (this.#state !== "restored") return false;
    this.#state = "live";
    return true;
  }
}
