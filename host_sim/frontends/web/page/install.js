/** Makes the page an app where it can be one, and asks the browser not to clear its save. */

import { element, onClick } from "./page.js";
import { say } from "./words.js";

const SERVICE_WORKER = "service-worker.js";

export class Installer {
  /** @type {(Event & { prompt(): Promise<unknown> }) | null} */
  #invitation = null;
  // Only iOS has this property. It has no prompt, and clears what is not on its home screen.
  #isSafariTab = "standalone" in navigator && !navigator.standalone;
  #hasAsked = false;
  #isPersistent = false;
  #isWorthOffering = false;

  constructor() {
    if (document.querySelector("link[rel=manifest]")) {
      // Refused without HTTPS, or from disk. The page then works as the single file does.
      navigator.serviceWorker?.register(SERVICE_WORKER).catch(() => {});
    }
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#invite(/** @type {Event & { prompt(): Promise<unknown> }} */ (event));
    });
    addEventListener("appinstalled", () => this.#invite(null));
    onClick("install", () => {
      this.#invitation?.prompt();
      this.#invite(null); // each can be used once
    });
    navigator.storage?.persisted?.().then(
      (answer) => this.#notePersistence(answer),
      () => {},
    );
    this.#show();
  }

  /** Call once there is a save, since Firefox asks the user. */
  askToPersist() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    navigator.storage?.persist?.().then(
      (answer) => this.#notePersistence(answer),
      () => {},
    );
  }

  /** @param {boolean} isWorthOffering there is a save to lose, and no game to interrupt */
  offer(isWorthOffering) {
    if (isWorthOffering === this.#isWorthOffering) return;
    this.#isWorthOffering = isWorthOffering;
    this.#show();
  }

  /** @param {boolean} isPersistent */
  #notePersistence(isPersistent) {
    this.#isPersistent ||= isPersistent;
    this.#show();
  }

  /** @param {(Event & { prompt(): Promise<unknown> }) | null} invitation */
  #invite(invitation) {
    this.#invitation = invitation;
    this.#show();
  }

  #show() {
    const wouldProtect = this.#isSafariTab || (Boolean(this.#invitation) && !this.#isPersistent);
    const risk = this.#isPersistent ? "save_is_kept" : "save_may_go";
    say("risk", this.#isSafariTab ? "install_on_ios" : risk);
    element("install", HTMLElement).hidden = !this.#invitation;
    element("offer", HTMLElement).hidden = !(wouldProtect && this.#isWorthOffering);
  }
}
