/** The page's own sentences. An element names its text in `data-says`, its label in `data-name`. */

import { element, elements, payload } from "./page.js";

const FALLBACK_LANGUAGE = "en";
// A language's name may be read from its folder while another is in use.
const TEXTS_FILE = /ui\/texts\/(\w+)\/(?!name\.txt)/;

let spoken = "";

/** The first of the browser's languages that the firmware has. */
export function preferredLanguage() {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  const names = wanted.map((tag) => tag.toLowerCase().replace("-", "_"));
  return names.find((name) => name in payload.firstSaves) ?? FALLBACK_LANGUAGE;
}

/** @param {string} language */
export function speak(language) {
  if (language === spoken) return;
  spoken = language;
  document.documentElement.lang = language in payload.words ? language : FALLBACK_LANGUAGE;
  element("screen", HTMLCanvasElement).lang = language.replace("_", "-");
  for (const it of elements("[data-says]")) it.textContent = wordsFor(it.dataset.says);
  for (const it of elements("[data-name]")) {
    it.setAttribute("aria-label", wordsFor(it.dataset.name));
    if (it instanceof HTMLButtonElement) it.title = wordsFor(it.dataset.name);
  }
}

/** @param {string} path of a file that the firmware reads */
export function followLanguageOf(path) {
  const language = TEXTS_FILE.exec(path)?.[1];
  if (language) speak(language);
}

/**
 * @param {string} id
 * @param {string} key or "" to hide the element
 */
export function say(id, key) {
  const target = element(id, HTMLElement);
  target.dataset.says = key;
  target.textContent = wordsFor(key);
  target.hidden = !key;
}

export function wordsFor(key = "") {
  return payload.words[document.documentElement.lang]?.[key] ?? "";
}
