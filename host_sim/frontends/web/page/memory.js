/** What the browser keeps: the board's flash, and the latest game's record. */

import { FINISHED_SECTION, GAME_SECTION, sectionsIn } from "./save.js";
import { say } from "./words.js";

const FLASH = "plouf.flash";
const RECORD = "plouf.record";
const FINISHED_RECORD = "plouf.finished";
const BASE_64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;

/**
 * Tabs share it. The tab that saves has the game, and any other stops until it is reloaded, so
 * none ever writes over a move that it has not seen.
 */
export class Memory {
  #flashSeen = stored(FLASH);
  #isOvertaken = false;
  #onOvertaken;
  #sections = sectionsIn(this.readFlash() ?? "");
  #record = stored(RECORD) ?? "";
  #finishedRecord = stored(FINISHED_RECORD) ?? "";

  /** @param {() => void} onOvertaken */
  constructor(onOvertaken) {
    this.#onOvertaken = onOvertaken;
    addEventListener("storage", () => this.#mayWrite());
    addEventListener("pageshow", () => this.#mayWrite());
    document.addEventListener("visibilitychange", () => this.#mayWrite());
    this.#write("plouf.trial", ""); // so that a refusal is known before there is a game to lose
  }

  /** The last finished game's, for as long as the console offers that game. */
  get record() {
    const keepsBoth = this.#has(FINISHED_SECTION) && this.#has(GAME_SECTION);
    return (keepsBoth && this.#finishedRecord) || this.#record;
  }

  /** In base64, or null if there is nothing of ours. */
  readFlash() {
    return BASE_64.test(this.#flashSeen ?? "") ? this.#flashSeen : null;
  }

  /** @param {string} base64 */
  writeFlash(base64) {
    this.#sections = sectionsIn(base64);
    if (this.#write(FLASH, base64)) this.#flashSeen = base64;
  }

  /** @param {string} line of the serial console */
  noteLine(line) {
    if (line.startsWith("game ")) this.#startRecord();
    else if (!this.#record) return;
    this.#record += `${line}\n`;
    this.#write(RECORD, this.#record);
  }

  #startRecord() {
    if (!this.#has(GAME_SECTION)) {
      this.#finishedRecord = this.#record;
      this.#write(FINISHED_RECORD, this.#record);
    }
    this.#record = "";
  }

  /** @param {number} section of the save */
  #has(section) {
    return this.#sections.includes(section);
  }

  #mayWrite() {
    const flash = stored(FLASH);
    // A save that has merely been cleared is written again.
    if (!this.#isOvertaken && flash !== null && flash !== this.#flashSeen) {
      this.#isOvertaken = true;
      this.#onOvertaken();
    }
    return !this.#isOvertaken;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #write(key, value) {
    if (!this.#mayWrite()) return false;
    try {
      localStorage.setItem(key, value);
      if (key === FLASH) say("storage", "");
      return true;
    } catch {
      say("storage", "storage_refused");
      return false;
    }
  }
}

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
