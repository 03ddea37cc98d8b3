/** Wires the page's parts to the board, and switches it on. */

import { Board } from "./board.js";
import { Buzzer } from "./buzzer.js";
import { Controls } from "./controls.js";
import { Dice } from "./dice.js";
import { Memory } from "./memory.js";
import { Motion } from "./motion.js";
import { download, element, elements, payload } from "./page.js";
import { Panel } from "./screen.js";
import { followLanguageOf, preferredLanguage, say, speak } from "./words.js";

speak(preferredLanguage());

let isHalted = false;
const board = new Board();
const panel = new Panel();
const buzzer = new Buzzer();
const motion = new Motion();
const dice = new Dice(seedInAddress());
const memory = new Memory(() => halt("other_tab", "play_here"));
const controls = new Controls((control, isDown) => {
  if (control === "shake") motion.holdShake(isDown);
  else if (isDown) panel.saveScreenshot();
});
const recordButton = element("record", HTMLButtonElement);

/** @type {import("./board.js").Page} */
const wiring = {
  showScreen: (address, texts) => panel.receive((i) => board.halfWordAt(address + 2 * i), texts),
  setBacklight: (brightness) => panel.setBacklight(brightness),
  showRing: (grbHex) => panel.showRing(grbHex),
  sound: (hz, duty) => buzzer.play(hz, duty, board.msIntoRun()),
  nextKeyChange: () => controls.nextKeyChange(board.nowMs),
  accelerationG: (axis, msAgo) => motion.accelerationG(board.browserMs() - msAgo)[axis],
  randomBelow: (limit) => dice.below(limit),
  readFlash: () => memory.readFlash() ?? payload.firstSaves[preferredLanguage()],
  writeFlash: (base64) => memory.writeFlash(base64),
  noteFileRead: followLanguageOf,
};

wireTools();
board.switchOn(wiring, printLine).then(frame, fail);

function frame() {
  if (isHalted) return;
  try {
    board.run();
    panel.show();
    requestAnimationFrame(frame);
  } catch (error) {
    fail(error);
  }
}

/** @param {string} line */
function printLine(line) {
  console.log(line);
  memory.noteLine(line);
  recordButton.disabled = !memory.record;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  halt("stopped", "start_again");
}

/**
 * @param {string} reason
 * @param {string} remedy which is always to load the page again
 */
function halt(reason, remedy) {
  isHalted = true;
  buzzer.hush();
  say("reason", reason);
  say("reload", remedy);
  element("halt", HTMLElement).hidden = false;
}

function seedInAddress() {
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed === null) return null;
  if (/^\s*-?\d+\s*$/.test(seed)) return BigInt(seed);
  say("seed", "bad_seed");
  return null;
}

function wireTools() {
  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => element(id, HTMLElement).addEventListener("click", action);
  recordButton.disabled = !memory.record;
  onClick("record", () => {
    download("plouf-record.txt", new Blob([memory.record], { type: "text/plain" }));
  });
  onClick("open-about", () => element("about", HTMLDialogElement).showModal());
  onClick("reload", () => location.reload());
  // After a click, Enter and Space must still belong to the game.
  for (const button of elements("main button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
}
