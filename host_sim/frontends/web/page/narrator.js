/** Tells a screen reader what is new on the screen, and what the screen shows only as pictures. */

import { element, payload } from "./page.js";
import { wordsFor } from "./words.js";

/**
 * @typedef {object} Table From lib/ui/tabletop.py. Lists are by seat.
 * @property {string} game or "" for none
 * @property {boolean} isStill
 * @property {boolean} isScoring
 * @property {number[]} colours
 * @property {number[]} dice
 * @property {number[]} cells five a seat
 * @property {[ray: number, frogs: number, isThreat: boolean][]} rays
 * @property {[seat: number, frog: number, from: number, to: number][]} jumps
 * @property {number[]} eggs
 * @property {number[][]} hands
 * @property {number[]} stones
 * @property {number} stones_left
 */

const FROGS = 5;
const KEPT_PARAGRAPHS = 8;

export class Narrator {
  #region = element("news", HTMLElement);
  /** @type {Table | null} */
  #table = null;
  /** @type {string[]} */
  #screenLines = [];
  /** @type {string[]} */
  #tableLines = [];

  /** @param {string[]} rows of the screen, from the top */
  noteScreen(rows) {
    this.#read(rows.filter((row) => !this.#screenLines.includes(row)));
    this.#screenLines = rows;
  }

  /** @param {Table} table */
  noteTable(table) {
    this.#table = table;
    element("describe", HTMLElement).hidden = !table.game;
    if (!table.isStill) return;
    if (table.isScoring) this.#tableLines = []; // the score is read in full
    const lines = sentencesOf(table);
    this.#read(lines.filter((line) => !this.#tableLines.includes(line)));
    this.#tableLines = lines;
  }

  /** All of it, with every frog. */
  describe() {
    const table = this.#table;
    if (!table?.game) return;
    const frogs = table.colours.flatMap((_, seat) => {
      const cells = table.cells.slice(FROGS * seat, FROGS * (seat + 1));
      const places = cells.map((cell) => cell || wordsFor("tower")).join(", ");
      return cells.length ? sentence("frogs_are", nameOf(table, seat), places) : [];
    });
    this.#read([...sentencesOf(table), ...frogs]);
  }

  /**
   * Added, and not replaced, so that the next frame does not cut it short.
   * @param {string[]} lines
   */
  #read(lines) {
    if (!lines.length) return;
    const paragraph = document.createElement("p");
    paragraph.textContent = lines.join("\n");
    this.#region.append(paragraph);
    if (this.#region.children.length > KEPT_PARAGRAPHS) this.#region.firstElementChild?.remove();
  }
}

/** @param {Table} table */
function sentencesOf(table) {
  const { game, dice, jumps, rays, hands, eggs, stones } = table;
  /** @param {number} seat */
  const name = (seat) => nameOf(table, seat);
  const lines = dice.length
    ? [sentence(game === "fion" ? "fion_is" : "dice_are", dice.join(", "))]
    : [];
  for (const [seat, frog, , to] of jumps) lines.push(sentence("frog_lands", name(seat), frog, to));
  rays.forEach(([, frogs, isThreat], seat) => {
    if (frogs) lines.push(sentence("in_line", name(seat), frogs));
    if (isThreat) lines.push(sentence("can_win", name(seat)));
  });
  hands.forEach((hand, seat) => {
    if (hand.length) lines.push(sentence("throws", name(seat), hand.join(", ")));
  });
  lines.push(...eggs.map((count, seat) => sentence("eggs_are", name(seat), count)));
  lines.push(...stones.map((count, seat) => sentence("stones_are", name(seat), count)));
  if (eggs.length) lines.push(sentence("stones_left", table.stones_left));
  return lines;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function nameOf(table, seat) {
  return payload.tableWords[document.documentElement.lang].names.split(",")[table.colours[seat]];
}

/**
 * @param {string} key
 * @param {(string | number)[]} values one for each {}
 */
function sentence(key, ...values) {
  return wordsFor(key).replace(/\{\}/g, () => String(values.shift()));
}
