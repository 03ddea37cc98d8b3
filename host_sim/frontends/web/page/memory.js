/** What the page remembers: the board's flash, and the records of the games in it. */

import { FINISHED_SECTION, GAME_SECTION, isBase64, lastSaveIn } from "./save.js";
import { store, stored, storedContents } from "./storage.js";
import { say } from "./words.js";

const POSITION_LINE = /^(position|stones|roller|round) /; // of docs/records.md

/**
 * Tabs share it. The tab that saves has the game, and any other stops until it is reloaded, so
 * none ever writes over a move that it has not seen.
 */
export class Memory {
  #contents = storedContents();
  #flashSeen = this.#contents.flash;
  #isOvertaken = false;
  #onOvertaken;

  /** @param {() => void} onOvertaken */
  constructor(onOvertaken) {
    this.#onOvertaken = onOvertaken;
    addEventListener("storage", () => this.#mayWrite());
    addEventListener("pageshow", () => this.#mayWrite());
    document.addEventListener("visibilitychange", () => this.#mayWrite());
    this.#write({ trial: "" }); // so that a refusal is known before there is a game to lose
  }

  /** The newest: this tab's, even if they could not be stored, or those of the tab that plays. */
  get contents() {
    return this.#mayWrite() ? this.#contents : storedContents();
  }

  /** The last finished game's, for as long as the console offers that game. */
  get record() {
    const { flash, record, finished } = this.contents;
    const sections = lastSaveIn(flash)?.sections;
    const keepsBoth = sections?.has(FINISHED_SECTION) && sections.has(GAME_SECTION);
    return (keepsBoth && finished) || record;
  }

  /** In base64, or "" if there is nothing of ours. */
  readFlash() {
    return isBase64(this.#contents.flash) ? this.#contents.flash : "";
  }

  /**
   * The records are stored with it, so they always end where the save does. False if it is refused.
   * @param {string} base64
   */
  writeFlash(base64) {
    this.#contents.flash = base64;
    const isWritten = this.#write({ ...this.#contents });
    if (isWritten) this.#flashSeen = base64;
    return isWritten;
  }

  /** @param {string[]} lines that one step of the firmware printed */
  noteLines(lines) {
    const contents = this.#contents;
    let added = lines;
    const start = lines.findIndex((line) => line.startsWith("game "));
    if (start >= 0) {
      added = lines.slice(start);
      if (continues(contents.record, added)) added = [];
      else this.#startRecord();
    } else if (!contents.record) return;
    contents.record += added.map((line) => `${line}\n`).join("");
  }

  #startRecord() {
    const contents = this.#contents;
    if (!lastSaveIn(contents.flash)?.sections.has(GAME_SECTION))
      contents.finished = contents.record;
    contents.record = "";
  }

  #mayWrite() {
    const flash = stored("flash");
    // A save that has merely been cleared is written again.
    if (!this.#isOvertaken && flash && flash !== this.#flashSeen) {
      this.#isOvertaken = true;
      this.#onOvertaken();
    }
    return !this.#isOvertaken;
  }

  /** @param {Record<string, string>} values */
  #write(values) {
    if (!this.#mayWrite()) return false;
    const isStored = store(values);
    say("storage", isStored ? "" : "storage_refused");
    return isStored;
  }
}

/**
 * Only Continue opens a game with a position, and that is where the record has got to.
 * @param {string} record
 * @param {string[]} opening the first lines of a game
 */
function continues(record, opening) {
  const [game, players] = opening;
  return record.startsWith(`${game}\n${players}\n`) && opening.some((it) => POSITION_LINE.test(it));
}
