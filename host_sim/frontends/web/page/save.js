/** Looks inside the board's flash. docs/saves.md gives the format. */

const MAGIC = "Plouf";
const HEAD_BYTES = 8;
const TAIL_BYTES = 5;
const SECTION_HEAD_BYTES = 3;
export const GAME_SECTION = 4;
export const FINISHED_SECTION = 6;

/**
 * The numbers of the sections that the last save has.
 * @param {string} base64 the flash
 */
export function sectionsIn(base64) {
  const flash = atob(base64);
  const lengthAt = (/** @type {number} */ at) =>
    flash.charCodeAt(at) + 256 * flash.charCodeAt(at + 1);
  /** @type {number[]} */
  let sections = [];
  for (let start = flash.indexOf(MAGIC); start >= 0; ) {
    const end = start + HEAD_BYTES + lengthAt(start + HEAD_BYTES - 2);
    if (!(end <= flash.length)) break;
    sections = [];
    for (let at = start + HEAD_BYTES; at < end; at += SECTION_HEAD_BYTES + lengthAt(at + 1)) {
      sections.push(flash.charCodeAt(at));
    }
    start = flash.indexOf(MAGIC, end + TAIL_BYTES);
  }
  return sections;
}
