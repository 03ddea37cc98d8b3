/** Turns fingers, the mouse, keys and gamepads into presses and shakes. */

import { elements, payload } from "./page.js";

const KEY_NUMBERS = ["b", "a", "start", "select", "right", "down", "up", "left"];
const NO_CHANGE = -1;
const A_GOES_DOWN = 2 * KEY_NUMBERS.indexOf("a") + 1;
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
  t: "describe",
  f: "full screen",
};
const KEYS_OF_A_FOCUSED_BUTTON = ["Tab", "Enter", " "];
const LETTER_OF_ANOTHER_SCRIPT = /^(?!\p{Script=Latin})\p{Letter}$/u;

export class Controls {
  /** @type {Map<string | number, string>} several keys and fingers may share a control */
  #holders = new Map();
  /** @type {number[]} */
  #changes = [];
  #nextChangeMs = 0;
  /** @type {Set<number>} the pointers that came down on the cross */
  #thumbs = new Set();
  /** @type {"no" | "yes" | "answered"} whether the screen asks for a roll */
  #asksForRoll = "no";
  #onChange;

  /** @param {(control: string, isDown: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const button of elements("[data-control]")) this.#wire(button);
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("pointerdown", ({ target, pointerId, button }) => {
      const isOnCross = target instanceof Element && target.closest(".cross");
      if (isOnCross && button === 0) this.#thumbs.add(pointerId);
    });
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#lift(event.pointerId));
    addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
    addEventListener("blur", () => this.#letGoOfAll());
    document.addEventListener("visibilitychange", () => this.#letGoOfAll());
  }

  /**
   * @param {string} control
   * @param {boolean} isDown
   */
  setGamepadButton(control, isDown) {
    if (isDown) this.#take(`gamepad ${control}`, control);
    else this.#letGo(`gamepad ${control}`);
  }

  /** @param {string} texts what the screen says, a line each */
  noteScreen(texts) {
    if (!payload.rollHints.some((hint) => `\n${texts}`.includes(`\n${hint}`))) {
      this.#asksForRoll = "no";
    } else if (this.#asksForRoll === "no") this.#asksForRoll = "yes";
  }

  /** Only where A can mean nothing else: the screen asks for a roll, and no press is on its way. */
  pressAToRoll() {
    const isPressWaiting = this.#changes.some((change) => change % 2);
    if (this.#asksForRoll === "yes" && !isPressWaiting) this.#tap("a");
  }

  /** The firmware drops the press that wakes it. */
  wake() {
    this.#tap("up");
  }

  /**
   * Twice the key's number, and one more if it went down.
   * @param {number} nowMs
   */
  nextKeyChange(nowMs) {
    if (!this.#changes.length || nowMs < this.#nextChangeMs) return NO_CHANGE;
    this.#nextChangeMs = nowMs + MS_BETWEEN_CHANGES;
    const change = this.#changes.shift() ?? NO_CHANGE;
    if (change === A_GOES_DOWN && this.#asksForRoll === "yes") this.#asksForRoll = "answered";
    return change;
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
      if (event.detail === 0) this.#tap(control); // from a keyboard or a screen reader
    });
  }

  /** @param {string} control */
  #tap(control) {
    this.#take(`tap ${control}`, control);
    this.#letGo(`tap ${control}`);
  }

  /**
   * Between the arms it keeps the last one, so that a thumb on an edge does not press twice.
   * @param {PointerEvent} event
   */
  #slide({ pointerId, clientX, clientY }) {
    if (!this.#thumbs.has(pointerId)) return;
    const under = document.elementFromPoint(clientX, clientY);
    const arm = under?.closest(".cross [data-control]")?.getAttribute("data-control");
    if (arm && arm !== this.#holders.get(pointerId)) this.#take(pointerId, arm);
  }

  /** @param {number} pointerId */
  #lift(pointerId) {
    this.#thumbs.delete(pointerId);
    this.#letGo(pointerId);
  }

  #letGoOfAll() {
    this.#thumbs.clear();
    for (const holder of this.#holders.keys()) this.#letGo(holder);
  }

  /** @param {KeyboardEvent} event */
  #keyUp({ key, code }) {
    if (key === "Meta") this.#letGoOfAll();
    else this.#letGo(code);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // While Cmd is down, macOS does not tell of the keys that are let go.
    if (event.key === "Meta") this.#letGoOfAll();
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
    if (number >= 0) this.#changes.push(2 * number + Number(isDown));
    this.#onChange(control, isDown);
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
