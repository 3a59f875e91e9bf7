// What wgpu leaves undone on WebGL2: a lost context, and the provoking vertex.

import { canvas } from "./dom.js";
import { showLoss } from "./status.js";

/** A browser that has not restored a context by then has probably given up. */
const PATIENCE_MS = 5000;

export class WebGlContext {
  /** @type {WebGL2RenderingContext | null} */
  #gl = null;
  /** @type {"live" | "lost" | "restored"} */
  #state = "live";

  /** @param {() => void} onLoss */
  constructor(onLoss) {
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
