/** Exports the save to a file, imports one, and undoes an import. */

import { download, element, onClick, payload } from "./page.js";
import { bytesOf, FLASH_BYTES, lastSaveIn, SAVE_VERSION } from "./save.js";
import { store, stored } from "./storage.js";
import { preferredLanguage, say } from "./words.js";

/** @typedef {import("./storage.js").Contents} Contents */

const FILE_FORMAT = "Plouf save";
const LARGEST_FILE_BYTES = 1_000_000;

export class Transfer {
  #memory;
  #onReplaced;
  /** @type {(() => void) | null} what a question waits to do */
  #onYes = null;

  /**
   * @param {import("./memory.js").Memory} memory
   * @param {(message: string) => void} onReplaced
   */
  constructor(memory, onReplaced) {
    this.#memory = memory;
    this.#onReplaced = onReplaced;
    const chooser = element("file", HTMLInputElement);
    chooser.addEventListener("change", async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.#import(file);
      chooser.value = ""; // so that the same file can be chosen again
    });
    onClick("export", () => this.#export());
    onClick("import", () => chooser.click());
    onClick("undo-import", () => this.#undo());
    onClick("yes", () => this.#onYes?.());
    onClick("no", () => {
      this.tell("");
      element("import", HTMLElement).focus();
    });
  }

  /**
   * @param {string} message
   * @param {(() => void) | null} onYes if it is a question
   */
  tell(message, onYes = null) {
    this.#onYes = onYes;
    say("transfer", message);
    element("answers", HTMLElement).hidden = !onYes;
    element("undo-import", HTMLElement).hidden = !stored("replaced");
    if (onYes) element("no", HTMLElement).focus();
  }

  #export() {
    const { contents } = this.#memory;
    const flash = contents.flash || payload.firstSaves[preferredLanguage()];
    const text = JSON.stringify({ format: FILE_FORMAT, ...contents, flash }, null, 2);
    const day = new Date().toLocaleDateString("sv"); // Sweden writes 2025-12-31
    download(`plouf-save-${day}.json`, new Blob([`${text}\n`], { type: "application/json" }));
  }

  /** @param {File} file */
  async #import(file) {
    if (file.size > LARGEST_FILE_BYTES) return this.tell("file_too_large");
    const contents = contentsOf(await file.text().catch(() => ""));
    if (!contents) return this.tell("not_a_save");
    const save = lastSaveIn(contents.flash);
    if (!save || bytesOf(contents.flash).length > FLASH_BYTES) return this.tell("file_damaged");
    if (save.version > SAVE_VERSION) return this.tell("file_newer");
    const replace = () => this.#replace(contents, "imported");
    if (this.#memory.contents.flash) this.tell("ask_to_import", replace);
    else replace();
  }

  #undo() {
    const contents = contentsOf(stored("replaced"));
    if (contents) this.tell("ask_to_undo", () => this.#replace(contents, "undone"));
  }

  /**
   * What it replaces is kept, so an undo can itself be undone.
   * @param {Contents} contents
   * @param {string} message
   */
  #replace(contents, message) {
    const earlier = this.#memory.contents;
    const replaced = earlier.flash && JSON.stringify({ format: FILE_FORMAT, ...earlier });
    if (store({ replaced, ...contents })) this.#onReplaced(message);
    else this.tell("import_refused");
  }
}

/**
 * @param {string} text of an exported file
 * @returns {Contents | null}
 */
function contentsOf(text) {
  try {
    const { format, flash, record, finished } = JSON.parse(text);
    const isWhole = [flash, record, finished].every((it) => typeof it === "string");
    return format === FILE_FORMAT && isWhole ? { flash, record, finished } : null;
  } catch {
    return null;
  }
}
