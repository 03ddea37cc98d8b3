/** What the accelerometer feels: the phone's own sensor, or a steady shake while a key is held. */

import { onClick, payload } from "./page.js";
import { say } from "./words.js";

const METRES_A_SECOND_SQUARED_IN_A_G = 9.80665;
const AT_REST = [0, 0, 1];
const SAMPLE_MS = 10;
const SHORTEST_SHAKE_MS = 700; // a tap is too brief for any hand, and must still roll
const KEPT_MS = 500; // longer than the chip's queue
const PATIENCE_MS = 1000;

export class Motion {
  /** @type {{ atMs: number, g: number[] }[]} */
  #readings = [];
  #shakeFromMs = 0;
  #shakeUntilMs = 0;
  #state = "";
  isSensorOff = false;

  constructor() {
    if (!isSecureContext) this.#report("sensor_insecure");
    else if (!window.DeviceMotionEvent) this.#report("sensor_missing");
    else {
      addEventListener("devicemotion", (event) => this.#take(event));
      onClick("allow", () => this.#askPermission());
      this.#unlessFelt(permissionRequest() ? "allow_sensor" : "sensor_missing");
    }
  }

  /** @param {boolean} isOff in the console's settings */
  setSensorOff(isOff) {
    if (isOff === this.isSensorOff) return;
    this.isSensorOff = isOff;
    this.#show();
  }

  /**
   * @param {boolean} isHeld
   * @param {number} nowMs by the board's clock, so that a page that stalls loses none of the shake
   */
  holdShake(isHeld, nowMs) {
    if (isHeld) this.#shakeFromMs = nowMs;
    const earliestEndMs = this.#shakeFromMs + SHORTEST_SHAKE_MS;
    this.#shakeUntilMs = isHeld ? Number.POSITIVE_INFINITY : Math.max(nowMs, earliestEndMs);
  }

  /**
   * A phone reports about 60 times a second, where the chip would 100: a reading is held.
   * @param {number} atMs by `performance.now()`
   * @param {number} boardMs the same moment, by the board's clock
   */
  accelerationG(atMs, boardMs) {
    if (this.#shakeFromMs <= boardMs && boardMs < this.#shakeUntilMs) {
      const sample = Math.floor((boardMs - this.#shakeFromMs) / SAMPLE_MS);
      return payload.steadyShake[sample % payload.steadyShake.length];
    }
    return (this.#readings.find((it) => it.atMs <= atMs) ?? this.#readings.at(-1))?.g ?? AT_REST;
  }

  /** @param {DeviceMotionEvent} event */
  #take({ accelerationIncludingGravity: felt, timeStamp: atMs }) {
    if (typeof felt?.x !== "number") {
      if (this.#state !== "sensor_refused") this.#report("sensor_missing");
      return;
    }
    const g = [felt.x, felt.y, felt.z].map((it) => (it ?? 0) / METRES_A_SECOND_SQUARED_IN_A_G);
    this.#readings = [{ atMs, g }, ...this.#readings.filter((it) => it.atMs > atMs - KEPT_MS)];
    this.#report("sensor_works");
  }

  async #askPermission() {
    const answer = await permissionRequest()?.().catch(() => "denied");
    this.#report(answer === "granted" ? "" : "sensor_refused");
    this.#unlessFelt("sensor_missing");
  }

  /** @param {string} state */
  #unlessFelt(state) {
    setTimeout(() => this.#state || this.#report(state), PATIENCE_MS);
  }

  /** @param {string} state the key of what to say */
  #report(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#show();
  }

  #show() {
    const state = this.isSensorOff ? "sensor_off" : this.#state;
    say("allow", state === "allow_sensor" ? state : "");
    say("sensor", state === "allow_sensor" ? "" : state);
  }
}

/** iOS has one, which must be called in answer to a tap. */
function permissionRequest() {
  const events = /** @type {{ requestPermission?: () => Promise<string> }} */ (DeviceMotionEvent);
  return events.requestPermission?.bind(events);
}
