import { speakable } from "../table/words";
import { h } from "./dom";

/** The live region that a screen reader speaks, and the same words as a visible line. */
export class Voice {
  readonly line = h("p", { class: "mw-text", dir: "auto", "aria-hidden": "true" });
  readonly region = h("div", { class: "mw-unseen", "aria-live": "assertive", "aria-atomic": "true" });
  last = "";
  #padded = false;
  #timer = 0;

  constructor(readonly onSpoken: () => void) {}

  /** No words are waiting for their delay to pass. */
  get isIdle(): boolean {
    return !this.#timer;
  }

  show(text: string): void {
    this.line.textContent = speakable(text);
  }

  /** A `delay` lets the screen reader finish with a change of focus, which would cut these words off. */
  say(text: string, delay = 0): void {
    this.show(text);
    this.last = speakable(text);
    this.hush();
    const speak = () => {
      this.#timer = 0;
      // A region set to the text that it already has stays silent.
      this.#padded = !this.#padded;
      this.region.textContent = this.last + (this.#padded ? "\u00a0" : "");
      this.onSpoken();
    };
    if (delay) this.#timer = setTimeout(speak, delay);
    else speak();
  }

  /** A region that keeps its text is spoken again when a dialog closes. */
  clear(): void {
    this.hush();
    this.region.textContent = "";
  }

  hush(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
