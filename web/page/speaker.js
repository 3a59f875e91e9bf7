// The mixer's AudioWorklet. src/platform/web/sound.rs drives it, and worklet/ is the other side.

import { address, download, watched } from "./download.js";
import { hasStopped } from "./status.js";

export class Speaker {
  /** The game then mixes on the page's thread. Plain HTTP allows no worklets. */
  hasFailed = !("AudioWorkletNode" in globalThis);
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioWorkletNode | undefined} */
  #node;
  #onReport;
  #isWanted = false;

  /** @param {(report: Uint32Array) => void} onReport */
  constructor(onReport) {
    this.#onReport = onReport;
  }

  get isPlaying() {
    return this.#node !== undefined && this.#context?.state === "running";
  }

  play() {
    if (this.hasFailed) return;
    this.#isWanted = true;
    if (!this.#context) this.#start().catch(() => this.#giveUp());
    this.#follow();
  }

  pause() {
    this.#isWanted = false;
    this.#follow();
  }

  /** WebKitGTK can deadlock if it is told to resume or suspend while a worklet's module loads. */
  #follow() {
    if (!this.#node || !this.#context) return;
    if (!this.#isWanted) this.#context.suspend().catch(() => {});
    // A browser that refuses is asked again at the next gesture.
    else if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** @param {Uint32Array} message A view of the game's memory. */
  send(message) {
    const copy = message.slice();
    this.#node?.port.postMessage(copy, [copy.buffer]);
  }

  async #start() {
    const context = new AudioContext();
    this.#context = context;
    // This is still within the gesture, which Safari insists on.
    context.resume().catch(() => {});
    const [wasm] = await Promise.all([
      download("mixer.wasm"),
      watched("mixer.js", () => context.audioWorklet.addModule(address("mixer.js"))),
    ]);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: wasm };
    this.#node = new AudioWorkletNode(context, "mixer", options);
    this.#node.onprocessorerror = () => this.#giveUp();
    this.#node.port.onmessage = ({ data }) =>
      hasStopped() ? this.#giveUp() : this.#onReport(data);
    this.#follow();
    this.#node.connect(context.destination);
  }

  #giveUp() {
    this.hasFailed = true;
    this.#context?.close().catch(() => {});
  }
}
