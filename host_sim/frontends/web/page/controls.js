/** Turns fingers, the mouse and keys into presses and shakes. */

import { elements } from "./page.js";

const KEY_NUMBERS = ["b", "a", "start", "select", "right", "down", "up", "left"];
const NO_CHANGE = -1;
// Events come in bursts after a stall, and the firmware would take those for a bouncing contact.
const MS_BETWEEN_CHANGES = 30;

/** @type {Record<string, string | undefined>} */
const CONTROL_OF_KEY = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  a: "a",
  enter: "a",
  b: "b",
  backspace: "b",
  p: "start",
  escape: "start",
  h: "select",
  tab: "select",
  " ": "shake",
  s: "screenshot",
};
const KEYS_OF_A_FOCUSED_BUTTON = ["Tab", "Enter", " "];
const LETTER_OF_ANOTHER_SCRIPT = /^(?!\p{Script=Latin})\p{Letter}$/u;

export class Controls {
  /** @type {Map<string | number, string>} several keys and fingers may share a control */
  #holders = new Map();
  /** @type {number[]} */
  #changes = [];
  #nextChangeMs = 0;
  #onOther;

  /** @param {(control: string, isDown: boolean) => void} onOther for what is not a button */
  constructor(onOther) {
    this.#onOther = onOther;
    for (const button of elements("[data-control]")) this.#wire(button);
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#letGo(event.code));
    addEventListener("pointerup", (event) => this.#letGo(event.pointerId));
    addEventListener("pointercancel", (event) => this.#letGo(event.pointerId));
    addEventListener("blur", () => {
      for (const holder of this.#holders.keys()) this.#letGo(holder);
    });
  }

  /**
   * Twice the key's number, and one more if it went down.
   * @param {number} nowMs
   */
  nextKeyChange(nowMs) {
    if (!this.#changes.length || nowMs < this.#nextChangeMs) return NO_CHANGE;
    this.#nextChangeMs = nowMs + MS_BETWEEN_CHANGES;
    return this.#changes.shift() ?? NO_CHANGE;
  }

  /** @param {HTMLElement} button */
  #wire(button) {
    const control = button.dataset.control ?? "";
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#take(event.pointerId, control);
    });
    // No focus, which would take Enter and Space; no menu or magnifier under a held finger.
    for (const type of ["mousedown", "touchstart", "contextmenu"]) {
      button.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    button.addEventListener("click", (event) => {
      if (event.detail > 0) return; // or else it comes from a keyboard or a screen reader
      this.#take("click", control);
      this.#letGo("click");
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const control = controlOf(event);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) this.#take(event.code, control);
  }

  /**
   * @param {string | number} holder
   * @param {string} control
   */
  #take(holder, control) {
    this.#letGo(holder);
    if (!this.#isHeld(control)) this.#change(control, true);
    this.#holders.set(holder, control);
  }

  /** @param {string | number} holder */
  #letGo(holder) {
    const control = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (control && !this.#isHeld(control)) this.#change(control, false);
  }

  /** @param {string} control */
  #isHeld(control) {
    return [...this.#holders.values()].includes(control);
  }

  /**
   * @param {string} control
   * @param {boolean} isDown
   */
  #change(control, isDown) {
    document.querySelector(`[data-control="${control}"]`)?.classList.toggle("down", isDown);
    const number = KEY_NUMBERS.indexOf(control);
    if (number < 0) this.#onOther(control, isDown);
    else this.#changes.push(2 * number + Number(isDown));
  }
}

/**
 * A letter goes by what the key says, or in a layout of another script by where it is.
 * @param {KeyboardEvent} event
 */
function controlOf({ key, code, altKey, ctrlKey, metaKey, shiftKey, target }) {
  const isForTheBrowser = altKey || ctrlKey || metaKey || (shiftKey && key === "Tab");
  const isForAButton =
    target instanceof HTMLButtonElement && KEYS_OF_A_FOCUSED_BUTTON.includes(key);
  if (isForTheBrowser || isForAButton || document.querySelector("dialog[open]")) return undefined;
  const goesByPlace = code.startsWith("Key") && LETTER_OF_ANOTHER_SCRIPT.test(key);
  return CONTROL_OF_KEY[(goesByPlace ? code.slice("Key".length) : key).toLowerCase()];
}
