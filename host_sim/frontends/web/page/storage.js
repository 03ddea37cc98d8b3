/** The browser's `localStorage`, which may refuse any read or write. */

/**
 * @typedef {object} Contents All that is kept of a console. What it lacks is "".
 * @property {string} flash in base64
 * @property {string} record of the latest game
 * @property {string} finished the record of the finished game before it
 */

const PREFIX = "plouf.";

/** @returns {Contents} */
export function storedContents() {
  return { flash: stored("flash"), record: stored("record"), finished: stored("finished") };
}

/** @param {string} name */
export function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Stores all of them, or else none. False if the browser refused.
 * @param {Record<string, string>} values by name
 */
export function store(values) {
  /** @type {[string, string][]} */
  const replaced = [];
  try {
    for (const [name, value] of Object.entries(values)) {
      const earlier = stored(name);
      localStorage.setItem(PREFIX + name, value);
      replaced.unshift([name, earlier]);
    }
    return true;
  } catch {
    for (const [name, earlier] of replaced) localStorage.setItem(PREFIX + name, earlier);
    return false;
  }
}
