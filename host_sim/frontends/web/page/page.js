/** What every part of the script needs: the elements, and what `plouf web` packed with them. */

/**
 * @typedef {object} Payload Bytes are in base64.
 * @property {string} wasm
 * @property {Record<string, string>} drive the firmware and its layer, by path
 * @property {Record<string, string>} firstSaves a newcomer's flash, by language
 * @property {Record<string, Record<string, string>>} words by language
 * @property {Record<string, Record<string, string>>} tableWords the large view's, by language
 * @property {[width: number, height: number]} tableSize in the units of its shapes
 * @property {string[]} rollHints how a line starts, in any language, while A would roll
 * @property {number[][]} steadyShake one period in g, at 100 samples a second
 */

/** @type {Payload} */
export const payload = JSON.parse(element("payload", HTMLScriptElement).text);

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`the page has no ${kind.name} #${id}`);
  return found;
}

/** @param {string} selector */
export function elements(selector) {
  return [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  element(id, HTMLElement).addEventListener("click", action);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // a phone asks before it saves
}
