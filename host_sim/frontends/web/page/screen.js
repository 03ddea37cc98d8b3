/** The screen, its backlight and the ring round it. */

import { download, element } from "./page.js";
import { say } from "./words.js";

const LIGHTS = 24;
const LIGHTS_A_SIDE = LIGHTS / 4;
const DAZZLING_LEVEL = 32; // a NeoPixel at an eighth of its power outshines any screen

export class Panel {
  #canvas = element("screen", HTMLCanvasElement);
  #picture = new ImageData(this.#canvas.width, this.#canvas.height);
  #lights = Array.from({ length: LIGHTS }, (_, position) => placeLight(position));
  /** @type {{ pixelAt: (index: number) => number, texts: string } | null} */
  #unshown = null;
  isLit = true;
  #isRunning = true;
  /** @type {WakeLockSentinel | undefined} */
  #wakeLock;

  constructor() {
    element("ring", HTMLElement).append(...this.#lights);
    document.addEventListener("visibilitychange", () => this.#keepPhoneAwake());
    addEventListener("pointerup", () => this.#keepPhoneAwake()); // Safari may want a touch first
  }

  /**
   * @param {(index: number) => number} pixelAt gives RGB565
   * @param {string} texts what the screen says, a line each
   */
  receive(pixelAt, texts) {
    this.#unshown = { pixelAt, texts };
  }

  /** Of the pictures received since it was last called, only the latest could be seen. */
  show() {
    if (!this.#unshown) return;
    const { pixelAt, texts } = this.#unshown;
    this.#unshown = null;
    const rgba = this.#picture.data;
    for (let start = 0; start < rgba.length; start += 4) {
      const word = pixelAt(start / 4);
      const red = (word >> 11) & 31;
      const green = (word >> 5) & 63;
      const blue = word & 31;
      rgba[start] = (red << 3) | (red >> 2);
      rgba[start + 1] = (green << 2) | (green >> 4);
      rgba[start + 2] = (blue << 3) | (blue >> 2);
      rgba[start + 3] = 255;
    }
    this.#canvas.getContext("2d")?.putImageData(this.#picture, 0, 0);
    this.#canvas.setAttribute("aria-label", texts);
  }

  /** @param {number} brightness of the backlight, which is linear light */
  setBacklight(brightness) {
    this.#canvas.style.opacity = String(brightness ** (1 / 2.2));
    this.isLit = brightness > 0;
    say("asleep", this.isLit ? "" : "asleep");
    this.#keepPhoneAwake();
  }

  /** @param {string} grbHex what the pixels are sent, clockwise from the top */
  showRing(grbHex) {
    this.#lights.forEach((light, position) => {
      const sent = grbHex.slice(6 * position, 6 * position + 6);
      if (sent === light.dataset.grb) return;
      light.dataset.grb = sent;
      const grb = Number.parseInt(sent, 16);
      const levels = [(grb >> 8) & 255, grb >> 16, grb & 255];
      const peak = Math.max(...levels);
      const hue = levels.map((level) => Math.round(255 * (level / (peak || 1)) ** 0.75));
      const strength = Math.min(1, (peak / DAZZLING_LEVEL) ** 0.25);
      light.style.color = `rgba(${hue}, ${strength})`;
    });
  }

  /** For when the firmware has stopped. */
  letPhoneSleep() {
    this.#isRunning = false;
    this.#keepPhoneAwake();
  }

  saveScreenshot() {
    this.#canvas.toBlob((png) => png && download("plouf.png", png));
  }

  /** A shaken phone is not touched, and would dim. It may do so once the console sleeps. */
  async #keepPhoneAwake() {
    const earlier = this.#wakeLock;
    const isWanted = () => this.isLit && this.#isRunning;
    if (isWanted() && earlier && !earlier.released) return;
    try {
      const lock = isWanted() ? await navigator.wakeLock.request("screen") : undefined;
      const replaced = this.#wakeLock;
      this.#wakeLock = lock;
      await replaced?.release();
      if (!isWanted()) await lock?.release(); // it has changed while the browser answered
    } catch {
      // The browser has no such lock, or the page is hidden.
    }
  }
}

/**
 * On the edge of a square from -1 to 1, so that the 24 keep their bearings round the screen.
 * @param {number} position
 */
function placeLight(position) {
  /** @param {number} fromTop */
  const across = (fromTop) => {
    const fromRight = Math.abs(((fromTop + 3 * LIGHTS_A_SIDE) % LIGHTS) - LIGHTS / 2);
    return Math.max(-1, Math.min((2 * fromRight) / LIGHTS_A_SIDE - 2, 1));
  };
  const [x, y] = [across(position), -across(position + LIGHTS_A_SIDE)];
  const rounding = Math.abs(x * y) === 1 ? 0.985 : 1;
  const light = document.createElement("i");
  light.style.left = `${50 + 50 * x * rounding}%`;
  light.style.top = `${50 + 50 * y * rounding}%`;
  return light;
}
