// Runs the mixer's module on the audio thread. page/speaker.js is the other side.

/**
 * What src/lib.rs exports.
 * @typedef {object} Mixer
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} inbox
 * @property {() => void} receive
 * @property {(count: number, rate: number) => number} render
 * @property {() => number} report
 */

const REPORTS_A_SECOND = 20;

class MixerProcessor extends AudioWorkletProcessor {
  #mixer;
  #samples = new Float32Array();
  #framesToReport = 0;

  /** @param {{ processorOptions: BufferSource }} options */
  constructor({ processorOptions: wasm }) {
    super();
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
    const mixer = /** @type {Mixer} */ (exports);
    this.#mixer = mixer;
    this.port.onmessage = (/** @type {MessageEvent<Uint32Array>} */ { data }) => {
      const inbox = mixer.inbox(data.length);
      new Uint32Array(mixer.memory.buffer, inbox).set(data);
      mixer.receive();
    };
  }

  /**
   * @param {unknown} _inputs
   * @param {[[Float32Array, Float32Array]]} outputs
   */
  process(_inputs, outputs) {
    const [left, right] = outputs[0];
    const first = this.#mixer.render(left.length, sampleRate) / 4;
    // A view is emptied when the memory grows. A new one for every block would feed the collector.
    if (this.#samples.length === 0) this.#samples = new Float32Array(this.#mixer.memory.buffer);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = this.#samples[first + 2 * frame] ?? 0;
      right[frame] = this.#samples[first + 2 * frame + 1] ?? 0;
    }
    this.#framesToReport -= left.length;
    if (this.#framesToReport <= 0) this.#report();
    return true;
  }

  #report() {
    this.#framesToReport = sampleRate / REPORTS_A_SECOND;
    const start = this.#mixer.report();
    const words = new Uint32Array(this.#mixer.memory.buffer, start);
    this.port.postMessage(words.slice(1, 1 + (words[0] ?? 0)));
  }
}

registerProcessor("mixer", MixerProcessor);
