/** Looks inside the board's flash. docs/saves.md gives the format. */

const MAGIC = "Plouf";
const HEAD_BYTES = 8;
const TAIL_BYTES = 5;
const SECTION_HEAD_BYTES = 3;
const BASE_64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;
export const SAVE_VERSION = 2;
export const FLASH_BYTES = 4096;
export const SETTINGS_SECTION = 1;
export const GAME_SECTION = 4;
export const FINISHED_SECTION = 6;
export const SHAKE_SETTING = 6;

/** @param {string} text */
export function isBase64(text) {
  return BASE_64.test(text);
}

/**
 * The last save in the flash, or null if there is none or it is damaged.
 * @param {string} base64 the flash
 */
export function lastSaveIn(base64) {
  const flash = isBase64(base64) ? bytesOf(base64) : new Uint8Array();
  const numbers = new DataView(flash.buffer);
  const checksumAt = flash.length - TAIL_BYTES;
  for (let start = checksumAt - HEAD_BYTES; start >= 0; start--) {
    const body = start + HEAD_BYTES;
    if (
      body + numbers.getUint16(body - 2, true) === checksumAt &&
      String.fromCharCode(...flash.subarray(start, start + MAGIC.length)) === MAGIC &&
      crc32(flash.subarray(start, checksumAt)) === numbers.getUint32(checksumAt, true)
    ) {
      const sections = sectionsIn(flash.subarray(body, checksumAt));
      return { version: flash[start + MAGIC.length], sections };
    }
  }
  return null;
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} body */
function sectionsIn(body) {
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  for (let at = 0; at + SECTION_HEAD_BYTES <= body.length; ) {
    const end = at + SECTION_HEAD_BYTES + body[at + 1] + 256 * body[at + 2];
    sections.set(body[at], body.subarray(at + SECTION_HEAD_BYTES, end));
    at = end;
  }
  return sections;
}

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
