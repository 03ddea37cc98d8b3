/** Python's Mersenne Twister, so that `?seed=N` rolls the dice of the simulator's `--seed N`. */

const STATE_WORDS = 624;
const MIDDLE_WORD = 397;

export class Dice {
  #state = new Uint32Array(STATE_WORDS);
  #next = 0;

  /** @param {bigint | null} seed */
  constructor(seed) {
    const key = seed === null ? [...crypto.getRandomValues(new Uint32Array(8))] : wordsOf(seed);
    const state = this.#state;
    /** @type {(index: number, factor: number) => number} */
    const stirred = (index, factor) =>
      Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
    state[0] = 19650218;
    for (let i = 1; i < STATE_WORDS; i++) state[i] = stirred(i, 1812433253) + i;
    const keySteps = Math.max(STATE_WORDS, key.length);
    for (let step = 0; step < keySteps + STATE_WORDS - 1; step++) {
      const i = 1 + (step % (STATE_WORDS - 1));
      const j = step % key.length;
      if (step < keySteps) state[i] = (state[i] ^ stirred(i, 1664525)) + key[j] + j;
      else state[i] = (state[i] ^ stirred(i, 1566083941)) - i;
      if (i === STATE_WORDS - 1) state[0] = state[i];
    }
    state[0] = 0x80000000;
  }

  /** @param {number} limit */
  below(limit) {
    for (;;) {
      const number = this.#word() >>> Math.clz32(limit);
      if (number < limit) return number;
    }
  }

  #word() {
    const state = this.#state;
    const i = this.#next;
    this.#next = (i + 1) % STATE_WORDS;
    const joined = (state[i] & 0x80000000) | (state[this.#next] & 0x7fffffff);
    const twisted = (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[i] = state[(i + MIDDLE_WORD) % STATE_WORDS] ^ twisted;
    let word = state[i] ^ (state[i] >>> 11);
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }
}

/** @param {bigint} seed */
function wordsOf(seed) {
  const words = [];
  let rest = seed < 0n ? -seed : seed;
  do {
    words.push(Number(rest & 0xffffffffn));
    rest >>= 32n;
  } while (rest);
  return words;
}
