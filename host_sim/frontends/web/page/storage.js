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
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [name, value] of Object.entries(values)) {
      const key = PREFIX + name;
      const earlier = localStorage.getItem(key);
      localStorage.setItem(key, value);
      replaced.unshift([key, earlier]);
    }
    return true;
  } catch {
    for (const [key, earlier] of replaced) {
      if (earlier === null) localStorage.removeItem(key);
      else localStorage.setItem(key, earlier);
    }
    return false;
  }
}
