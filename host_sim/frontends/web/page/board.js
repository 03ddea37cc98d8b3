/** Runs the firmware on MicroPython, and keeps the board's clock level with the browser's. */

import { payload } from "./page.js";
import { bytesOf } from "./save.js";

/**
 * @typedef {object} Page All that the layer asks of the page.
 * @property {(rgb565Address: number, texts: string, rows: string) => void} showScreen
 * @property {(json: string) => void} showTable
 * @property {(brightness: number) => void} setBacklight
 * @property {(grbHex: string) => void} showRing
 * @property {(hz: number, duty: number) => void} sound
 * @property {() => number} nextKeyChange
 * @property {(axis: number, msAgo: number) => number} accelerationG
 * @property {(limit: number) => number} randomBelow
 * @property {() => string} readFlash
 * @property {(base64: string) => boolean} writeFlash
 * @property {(path: string) => void} noteFileRead
 */

const HEAP_BYTES = 2 << 20;
const PYTHON_STACK_WORDS = 8192;
// Without it, animations that the firmware hurries would take no time, and never be seen.
const SHORTEST_STEP_MS = 4;
const WORK_MS_A_FRAME = 24;
const MOST_LAG_MS = 100; // beyond this, as in a hidden tab, the board has simply stood still

export class Board {
  nowMs = 0;
  /** @type {TableLayer | null} */
  table = null;
  #browserMsAtZero = 0;
  #runFromMs = 0;
  /** @type {MicroPython | null} */
  #python = null;
  /** @type {((nowMs: number) => number) | null} */
  #step = null;

  /**
   * @param {Page} page
   * @param {(lines: string[]) => void} onLines what a step has printed on the serial console
   */
  async switchOn(page, onLines) {
    /** @type {string[]} */
    const printed = [];
    // Not a `data:` address: Firefox copies that into every stack trace, and takes seconds to start.
    const url = URL.createObjectURL(
      new Blob([bytesOf(payload.wasm)], { type: "application/wasm" }),
    );
    const python = await loadMicroPython({
      url,
      heapsize: HEAP_BYTES,
      pystack: PYTHON_STACK_WORDS,
      stdout: (line) => printed.push(line),
      stderr: console.error,
    });
    for (const [path, content] of Object.entries(payload.drive)) {
      python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
      python.FS.writeFile(`/${path}`, bytesOf(content));
    }
    python.registerJsModule("_page", page);
    // Without MicroPython's own library, which a board lacks.
    python.runPython("import sys; sys.path[:] = ['/', '/lib']");
    this.#python = python;
    const step = python.pyimport("layer.pico").switch_on();
    const { beat, backdrop, foreground } = python.pyimport("layer.table");
    this.table = { beat, backdrop, foreground };
    this.#step = (nowMs) => {
      try {
        return step(nowMs);
      } finally {
        if (printed.length) onLines(printed.splice(0));
      }
    };
    this.#browserMsAtZero = performance.now();
  }

  /** Steps the firmware up to the present. It throws what the firmware could not recover from. */
  run() {
    const startMs = performance.now();
    this.#browserMsAtZero = Math.max(this.#browserMsAtZero, startMs - this.nowMs - MOST_LAG_MS);
    this.#runFromMs = this.nowMs;
    while (
      this.#step &&
      this.browserMs() <= startMs &&
      performance.now() < startMs + WORK_MS_A_FRAME
    ) {
      this.nowMs += Math.max(this.#step(this.nowMs), SHORTEST_STEP_MS);
    }
  }

  /** The board's present, by `performance.now()`. */
  browserMs() {
    return this.#browserMsAtZero + this.nowMs;
  }

  /** A run does at once what the board would spread out, and notes must keep their lengths. */
  msIntoRun() {
    return this.nowMs - this.#runFromMs;
  }

  /** @param {number} address in MicroPython's memory */
  halfWordAt(address) {
    return this.#python?._module.getValue(address, "i16") ?? 0;
  }
}
