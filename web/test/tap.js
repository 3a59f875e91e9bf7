// Records what a page plays, on the audio thread, and makes sounds for it to play.

/**
 * @typedef {object} Tap
 * @property {AudioContext | undefined} context The last that anything was connected to.
 * @property {"worklet" | "page" | undefined} mixer Where that was mixed.
 * @property {(from: number, to: number) => number[] | undefined} between The left channel between two of the context's times, once it has been heard.
 * @property {() => boolean} isLoud Whether the latest sound was.
 */

/** Runs in the page, before the game. `tap` is then a global there. */
export function installTap() {
  const RECORDER = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    blocks = [];
    process([[left = new Float32Array(128)]]) {
      if (this.blocks.push([currentFrame, left.slice()]) === 32) this.port.postMessage(this.blocks.splice(0));
      return true;
    }
  })`;
  const Worklet = AudioWorkletNode;
  /** @type {[number, Float32Array][]} Each with the number of its first frame. */
  let blocks = [];
  /** @type {GainNode} */
  let input;
  globalThis.tap = {
    context: undefined,
    mixer: undefined,
    between(from, to) {
      const [first = 0, end = 0] = [from, to].map((time) => time * (tap.context?.sampleRate ?? 0));
      if ((blocks.at(-1)?.[0] ?? 0) < end) return undefined;
      const within = blocks.filter(([frame]) => frame + 0.5 >= first && frame < end);
      return within.flatMap(([, samples]) => [...samples]);
    },
    isLoud: () => blocks.at(-1)?.[1].some((sample) => Math.abs(sample) > 0.01) ?? false,
  };
  /** @type {(this: AudioNode, target: AudioNode) => AudioNode} */
  const connect = AudioNode.prototype.connect;
  /** @param {AudioContext} context */
  const record = async (context) => {
    [tap.context, input, blocks] = [context, new GainNode(context), []];
    const script = new Blob([RECORDER], { type: "text/javascript" });
    await context.audioWorklet.addModule(URL.createObjectURL(script));
    const recorder = new Worklet(context, "recorder");
    recorder.port.onmessage = ({ data }) => blocks.push(...data);
    connect.call(connect.call(input, recorder), context.destination);
  };
  /** @type {typeof connect} */
  function tapped(target) {
    if (target.context !== tap.context) record(/** @type {AudioContext} */ (target.context));
    tap.mixer = this instanceof Worklet ? "worklet" : "page";
    connect.call(this, input);
    return connect.call(this, target);
  }
  Object.assign(AudioNode.prototype, { connect: tapped });
}

const RATE = 48_000;
export const TONE_HZ = 400;

/**
 * A mono WAV file of a tone, which loops with no seam.
 * @param {number} seconds
 * @param {number} level
 */
export function tone(seconds, level) {
  const step = (2 * Math.PI * TONE_HZ) / RATE;
  const length = Math.round(seconds * RATE);
  const samples = Int16Array.from({ length }, (_, n) => 32_767 * level * Math.cos(step * n));
  const words = (/** @type {number[]} */ ...all) => Buffer.from(Uint32Array.from(all).buffer);
  const [pcmInOneChannel, twoBytesOf16Bits] = [0x1_0001, 0x10_0002];
  return Buffer.concat([
    Buffer.from("RIFF"),
    words(36 + samples.byteLength),
    Buffer.from("WAVEfmt "),
    words(16, pcmInOneChannel, RATE, 2 * RATE, twoBytesOf16Bits),
    Buffer.from("data"),
    words(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}

/**
 * How a recording departs from the steady tone.
 * @param {number[]} samples
 * @param {number} rate
 */
export function flaws(samples, rate) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const twiceCosine = 2 * Math.cos((2 * Math.PI * TONE_HZ) / rate);
  let [quietFrames, run, clicks] = [0, 0, 0];
  samples.forEach((sample, n) => {
    run = Math.abs(sample) <= peak / 2 ? run + 1 : 0;
    // The tone is never that low for a whole half of its wave.
    if (run > rate / TONE_HZ / 2) quietFrames++;
    // In a pure tone each sample follows from the two before.
    const expected = twiceCosine * (samples[n - 1] ?? Number.NaN) - (samples[n - 2] ?? Number.NaN);
    if (Math.abs(sample - expected) > peak / 200) clicks++;
  });
  return { gapMs: (1000 * quietFrames) / rate, clicks };
}
