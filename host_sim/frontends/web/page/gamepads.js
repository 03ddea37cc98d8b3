/** Reads every gamepad, by the standard mapping. They all work the one console. */

/** @type {Record<number, string | undefined>} */
const CONTROL_OF_BUTTON = {
  0: "a",
  1: "b",
  2: "shake",
  3: "shake",
  8: "select",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
// A stick presses further out than it lets go, so that a tremor does not press twice.
const STICK_PRESSES = 0.6;
const STICK_LETS_GO = 0.4;

export class Gamepads {
  /** @type {Set<string>} */
  #held = new Set();
  #onChange;

  /** @param {(control: string, isDown: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Call it in each frame: a gamepad's buttons send no events. */
  poll() {
    const before = this.#held;
    const now = new Set(connectedGamepads().flatMap((pad) => controlsHeldOn(pad, before)));
    this.#held = now;
    for (const control of before) if (!now.has(control)) this.#onChange(control, false);
    for (const control of now) if (!before.has(control)) this.#onChange(control, true);
  }
}

function connectedGamepads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return []; // some browsers give them only to HTTPS, and not to a page in a frame
  }
}

/**
 * @param {Gamepad} pad
 * @param {Set<string>} before
 */
function controlsHeldOn({ buttons, axes: [x = 0, y = 0], mapping }, before) {
  const held = buttons.flatMap((it, index) => (it.pressed && CONTROL_OF_BUTTON[index]) || []);
  if (mapping !== "standard") return held; // its axes may be anything, and rest anywhere
  const pushes = Object.entries({ left: -x, right: x, up: -y, down: y });
  const [arm] =
    pushes.find(([name, push]) => before.has(name) && push > STICK_LETS_GO) ??
    pushes.find(([, push]) => push > STICK_PRESSES) ??
    [];
  return arm ? [...held, arm] : held;
}
