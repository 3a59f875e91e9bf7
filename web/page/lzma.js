// Unpacks LZMA, which is a fifth smaller than gzip on a wasm module and needs nothing of the host.
// The names follow the format's specification.

const HEADER_BYTES = 13;
const ONE = 1 << 11;
const TOP = 1 << 24;
const STATES = 12;
/** In states below this the last thing decoded was a literal. */
const LITERAL_STATES = 7;
const END_SLOT = 14;

/** Where each model's probabilities begin, in one array. */
const IS_MATCH = 0;
const IS_REP = IS_MATCH + (STATES << 4);
const IS_REP_0 = IS_REP + STATES;
const IS_REP_1 = IS_REP_0 + STATES;
const IS_REP_2 = IS_REP_1 + STATES;
const IS_REP_0_LONG = IS_REP_2 + STATES;
const SLOT = IS_REP_0_LONG + (STATES << 4);
const NEAR = SLOT + (4 << 6);
const ALIGN = NEAR + 128;
const LENGTH = ALIGN + 16;
const LENGTH_SIZE = 2 + 2 * (16 << 3) + 256;
const REP_LENGTH = LENGTH + LENGTH_SIZE;
const LITERAL = REP_LENGTH + LENGTH_SIZE;

class RangeDecoder {
  /** Both are unsigned, but kept as signed so that they stay in registers. */
  range = -1;
  code = 0;
  at = HEADER_BYTES + 5;

  /**
   * @param {Uint8Array} input
   * @param {number} models
   */
  constructor(input, models) {
    this.input = input;
    this.odds = new Uint16Array(models).fill(ONE / 2);
    this.code = new DataView(input.buffer, input.byteOffset).getInt32(HEADER_BYTES + 1);
  }

  refill() {
    if (this.range >>> 0 >= TOP) return;
    this.range <<= 8;
    this.code = (this.code << 8) | (this.input[this.at++] ?? 0);
  }

  /** @param {number} model */
  bit(model) {
    const odds = this.odds[model] ?? 0;
    const bound = Math.imul(this.range >>> 11, odds);
    const isZero = this.code >>> 0 < bound >>> 0;
    if (isZero) {
      this.range = bound;
      this.odds[model] = odds + ((ONE - odds) >> 5);
    } else {
      this.range = (this.range - bound) | 0;
      this.code = (this.code - bound) | 0;
      this.odds[model] = odds - (odds >> 5);
    }
    this.refill();
    return isZero ? 0 : 1;
  }

  /** @param {number} count */
  evenBits(count) {
    let value = 0;
    for (let left = count; left > 0; left--) {
      this.range >>>= 1;
      const bit = this.code >>> 0 >= this.range ? 1 : 0;
      this.code = (this.code - bit * this.range) | 0;
      value = (value << 1) | bit;
      this.refill();
    }
    return value;
  }

  /**
   * @param {number} models
   * @param {number} bits
   */
  tree(models, bits) {
    let node = 1;
    while (node < 1 << bits) node = (node << 1) | this.bit(models + node);
    return node - (1 << bits);
  }

  /**
   * @param {number} models
   * @param {number} bits
   */
  reversedTree(models, bits) {
    const forwards = this.tree(models, bits);
    let value = 0;
    for (let at = 0; at < bits; at++) value = (value << 1) | ((forwards >> at) & 1);
    return value;
  }

  /**
   * A literal after a match is coded against the byte that the match would have gone on with.
   * @param {number} models
   * @param {number} expected
   */
  matchedLiteral(models, expected) {
    let node = 1;
    for (let at = 7, agrees = true; at >= 0; at--) {
      const guess = (expected >> at) & 1;
      const bit = this.bit(models + (agrees ? (1 + guess) << 8 : 0) + node);
      agrees &&= bit === guess;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  }

  /**
   * @param {number} models
   * @param {number} phase
   */
  length(models, phase) {
    if (!this.bit(models)) return 2 + this.tree(models + 2 + (phase << 3), 3);
    if (!this.bit(models + 1)) return 10 + this.tree(models + 2 + ((16 + phase) << 3), 3);
    return 18 + this.tree(models + 2 + (32 << 3), 8);
  }

  /**
   * One less than how far back a match begins.
   * @param {number} length
   */
  distance(length) {
    const slot = this.tree(SLOT + (Math.min(length - 2, 3) << 6), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < END_SLOT) return base + this.reversedTree(NEAR + base - slot, bits);
    return base + (this.evenBits(bits - 4) << 4) + this.reversedTree(ALIGN, 4);
  }
}

/** Unpacks a `.lzma` file that states its length, a slice at a time. */
export class Unpacker {
  #done = 0;
  #state = 0;
  /** The distances of the last four matches, the latest first. */
  #reps = new Int32Array(4);
  #contextBits;
  #literalMask;
  #phaseMask;
  #coder;

  /** @param {Uint8Array} packed */
  constructor(packed) {
    if (packed.length < HEADER_BYTES + 5) throw damaged();
    const header = new DataView(packed.buffer, packed.byteOffset, packed.length);
    const properties = header.getUint8(0);
    if (header.getUint32(9) !== 0 || header.getUint8(HEADER_BYTES) !== 0) throw damaged();
    const literalBits = Math.floor(properties / 9) % 5;
    this.#contextBits = properties % 9;
    this.#literalMask = (1 << literalBits) - 1;
    this.#phaseMask = (1 << Math.floor(properties / 45)) - 1;
    this.#coder = new RangeDecoder(packed, LITERAL + (0x300 << (this.#contextBits + literalBits)));
    this.output = new Uint8Array(header.getUint32(5, true));
  }

  /**
   * Unpacks about this many more bytes, and tells whether that was all.
   * @param {number} bytes
   */
  advance(bytes) {
    const end = Math.min(this.#done + bytes, this.output.length);
    while (this.#done < end) {
      const phase = this.#done & this.#phaseMask;
      if (this.#coder.bit(IS_MATCH + (this.#state << 4) + phase)) this.#copy(this.#match(phase));
      else this.#literal();
    }
    if (this.#coder.at > this.#coder.input.length) throw damaged();
    return this.#done === this.output.length;
  }

  #literal() {
    const [done, state, output] = [this.#done, this.#state, this.output];
    const before = done > 0 ? (output[done - 1] ?? 0) >> (8 - this.#contextBits) : 0;
    const models = LITERAL + 0x300 * (((done & this.#literalMask) << this.#contextBits) + before);
    output[this.#done++] =
      state < LITERAL_STATES
        ? this.#coder.tree(models, 8)
        : this.#coder.matchedLiteral(models, output[done - 1 - (this.#reps[0] ?? 0)] ?? 0);
    this.#state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  /**
   * Brings the match's distance to the front, and returns its length.
   * @param {number} phase
   */
  #match(phase) {
    const [coder, state] = [this.#coder, this.#state];
    const afterLiteral = state < LITERAL_STATES;
    if (!coder.bit(IS_REP + state)) {
      const length = coder.length(LENGTH, phase);
      this.#promote(3, coder.distance(length));
      this.#state = afterLiteral ? 7 : 10;
      return length;
    }
    if (coder.bit(IS_REP_0 + state)) {
      const rep = coder.bit(IS_REP_1 + state) ? 2 + coder.bit(IS_REP_2 + state) : 1;
      this.#promote(rep, this.#reps[rep] ?? 0);
    } else if (!coder.bit(IS_REP_0_LONG + (state << 4) + phase)) {
      this.#state = afterLiteral ? 9 : 11;
      return 1;
    }
    this.#state = afterLiteral ? 8 : 11;
    return coder.length(REP_LENGTH, phase);
  }

  /**
   * @param {number} replaced
   * @param {number} distance
   */
  #promote(replaced, distance) {
    for (let at = replaced; at > 0; at--) this.#reps[at] = this.#reps[at - 1] ?? 0;
    this.#reps[0] = distance;
  }

  /** @param {number} length */
  #copy(length) {
    const [output, end] = [this.output, this.#done + length];
    const back = (this.#reps[0] ?? 0) + 1;
    if (back <= 0 || back > this.#done || end > output.length) throw damaged();
    for (let at = this.#done; at < end; at++) output[at] = output[at - back] ?? 0;
    this.#done = end;
  }
}

function damaged() {
  return new Error("the file is damaged");
}
