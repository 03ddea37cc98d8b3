/** Wires the page's parts to the board, and switches it on. */

import { Board } from "./board.js";
import { Buzzer } from "./buzzer.js";
import { Controls } from "./controls.js";
import { Dice } from "./dice.js";
import { Gamepads } from "./gamepads.js";
import { Installer } from "./install.js";
import { LargeView, toggleFullScreen } from "./large_view.js";
import { Memory } from "./memory.js";
import { Motion } from "./motion.js";
import { Narrator } from "./narrator.js";
import { download, element, elements, onClick, payload } from "./page.js";
import { lastSaveIn, SETTINGS_SECTION, SHAKE_SETTING } from "./save.js";
import { Panel } from "./screen.js";
import { Transfer } from "./transfer.js";
import { followLanguageOf, preferredLanguage, say, speak } from "./words.js";

// Safari's came in 15.4, the last of all that the page needs. Without it, #too-old is shown.
const menu = element("about", HTMLDialogElement);
element("too-old", HTMLElement).remove();
speak(preferredLanguage());

let isHalted = false;
const board = new Board();
const panel = new Panel();
const largeView = new LargeView();
const narrator = new Narrator();
const buzzer = new Buzzer();
const motion = new Motion();
const installer = new Installer();
const dice = new Dice(seedInAddress());
const memory = new Memory(() => halt("other_tab", "play_here"));
const transfer = new Transfer(memory, (message) => {
  menu.close();
  isHalted = false; // so that this reason replaces any other
  halt(message, "play_here");
});
const controls = new Controls(noteControl);
const gamepads = new Gamepads(noteGamepad);
const reloadButton = element("reload", HTMLButtonElement);

/** @type {import("./board.js").Page} */
const wiring = {
  showScreen: (address, texts, rows) => {
    panel.receive((i) => board.halfWordAt(address + 2 * i), texts);
    controls.noteScreen(texts);
    narrator.noteScreen(rows.split("\n"));
  },
  showTable: (json) => {
    const table = JSON.parse(json);
    narrator.noteTable(table);
    largeView.noteTable(table.game);
    installer.offer(!table.game && Boolean(memory.readFlash()));
  },
  setBacklight: (brightness) => panel.setBacklight(brightness),
  showRing: (grbHex) => panel.showRing(grbHex),
  sound: (hz, duty) => buzzer.play(hz, duty, board.msIntoRun()),
  nextKeyChange: () => controls.nextKeyChange(board.nowMs),
  accelerationG: (axis, msAgo) =>
    motion.accelerationG(board.browserMs() - msAgo, board.nowMs - msAgo)[axis],
  randomBelow: (limit) => dice.below(limit),
  readFlash: () => memory.readFlash() || payload.firstSaves[preferredLanguage()],
  writeFlash: (base64) => {
    const isWritten = !isHalted && memory.writeFlash(base64);
    if (isWritten) installer.askToPersist();
    followMemory();
    return isWritten;
  },
  noteFileRead: followLanguageOf,
};

wireTools();
followMemory();
addEventListener("storage", followMemory);
board.switchOn(wiring, printLines).catch(fail).then(frame);

function frame() {
  requestAnimationFrame(frame);
  gamepads.poll();
  if (isHalted) return;
  try {
    board.run();
    panel.show();
    if (board.table) largeView.show(board.table, board.nowMs);
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {string} control
 * @param {boolean} isDown
 */
function noteControl(control, isDown) {
  if (control === "shake") motion.holdShake(isDown, board.nowMs);
  if (!isDown) return;
  if (control === "screenshot") panel.saveScreenshot();
  else if (control === "full screen") toggleFullScreen();
  else if (control === "describe") narrator.describe();
  else if (control === "a" && isHalted) reloadButton.click();
  else if (control === "shake" && !panel.isLit) controls.wake();
  else if (control === "shake" && motion.isSensorOff) controls.pressAToRoll();
}

/**
 * @param {string} control
 * @param {boolean} isDown
 */
function noteGamepad(control, isDown) {
  buzzer.start();
  if (!(menu.open && isDown)) controls.setGamepadButton(control, isDown);
  else if (control === "b") menu.close();
}

/** @param {string[]} lines */
function printLines(lines) {
  for (const line of lines) console.log(line);
  memory.noteLines(lines);
}

function followMemory() {
  element("record", HTMLButtonElement).disabled = !memory.record;
  const settings = lastSaveIn(memory.readFlash())?.sections.get(SETTINGS_SECTION);
  motion.setSensorOff(settings?.[SHAKE_SETTING] === 0);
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
  if (isHalted) return;
  isHalted = true;
  buzzer.hush();
  panel.letPhoneSleep();
  followMemory();
  say("reason", reason);
  say("reload", remedy);
  element("halt", HTMLElement).hidden = false;
  returnFocus();
}

/** So that Enter and Space belong to the game again, or to the button that restarts it. */
function returnFocus() {
  if (menu.open) return;
  if (isHalted) reloadButton.focus();
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function seedInAddress() {
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed === null) return null;
  if (/^\s*-?\d+\s*$/.test(seed)) return BigInt(seed);
  say("seed", "bad_seed");
  return null;
}

function wireTools() {
  onClick("record", () => {
    download("plouf-record.txt", new Blob([memory.record], { type: "text/plain" }));
  });
  for (const id of ["open-about", "offer"]) {
    onClick(id, () => {
      transfer.tell("");
      menu.showModal();
    });
  }
  onClick("describe", () => narrator.describe());
  onClick("reload", () => location.reload());
  menu.addEventListener("close", returnFocus);
  for (const button of elements(":is(main, #table) button:not([data-control])")) {
    button.addEventListener("click", returnFocus);
  }
}
