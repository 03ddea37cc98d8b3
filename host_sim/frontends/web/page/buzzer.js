/** The buzzer: a square wave, with its edge taken off. */

const FULL_GAIN = 0.3;
const CUT_OFF_HZ = 5000;
const FADE_SECONDS = 0.002; // a sudden step would click

export class Buzzer {
  /** @type {{ audio: AudioContext, wave: OscillatorNode, volume: GainNode } | null} */
  #circuit = null;

  constructor() {
    // A browser lets sound start only in answer to a person.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.start(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.hush());
  }

  /**
   * @param {number} hz
   * @param {number} duty the part of each period that is high; 0 is silence
   * @param {number} delayMs
   */
  play(hz, duty, delayMs) {
    if (!this.#circuit) return;
    const { audio, wave, volume } = this.#circuit;
    if (duty && audio.state !== "running") return;
    const start = audio.currentTime + delayMs / 1000;
    wave.frequency.setValueAtTime(hz, start);
    volume.gain.cancelScheduledValues(start);
    volume.gain.setTargetAtTime(FULL_GAIN * Math.sin(Math.PI * duty), start, FADE_SECONDS);
  }

  /** For when the firmware stands still, perhaps in the middle of a note. */
  hush() {
    if (this.#circuit) this.play(this.#circuit.wave.frequency.value, 0, 0);
  }

  start() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#circuit) {
      const audio = new AudioContext();
      const wave = new OscillatorNode(audio, { type: "square" });
      const filter = new BiquadFilterNode(audio, { frequency: CUT_OFF_HZ });
      const volume = new GainNode(audio, { gain: 0 });
      wave.connect(filter).connect(volume).connect(audio.destination);
      wave.start();
      this.#circuit = { audio, wave, volume };
    }
    if (this.#circuit.audio.state !== "running") this.#circuit.audio.resume().catch(() => {});
  }
}
