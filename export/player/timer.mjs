/** The clock: it counts a level's seconds down, and shows them. */

import { DIALOG_CHANGE, isDialogOpen } from "./dialog.mjs";
import { announce, html, styled, svg } from "./dom.mjs";
import { playTune } from "./sound.mjs";

/** @import { Words } from "./words.mjs" */

const TICK_MS = 100;
const HURRY_SECONDS = 5;
const SPOKEN_SECONDS = [10, 5];

export class Timer {
  #digits = html("span", { class: "number" });
  #label;
  #limit;
  #spent;
  /** When it last began to run; null while it stands. @type {number | null} */
  #since = null;

  /**
   * @param {Words} words
   * @param {number} seconds
   * @param {number} spent Milliseconds that are gone already.
   */
  constructor(words, seconds, spent) {
    this.#spent = spent;
    this.#label = words.text("player.seconds-left");
    this.#limit = 1000 * seconds;
    const ring = { cx: 20, cy: 20, r: 17.5, pathLength: 1 };
    const face = svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("circle", ring), svg("circle", ring));
    const bar = html("div", { class: "time-bar" });
    this.element = html("div", { class: "timer", role: "timer", "aria-label": this.#label }, face, this.#digits, bar);
    this.#show();
  }

  /** In milliseconds. */
  get elapsed() {
    return this.#spent + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  get isOver() {
    return this.elapsed >= this.#limit;
  }

  /** While it stands. */
  rewind() {
    this.#spent = 0;
  }

  /**
   * Runs until time is up or the signal aborts. It stands still while the page is out of sight, or under a dialog.
   * @param {AbortSignal} signal
   * @param {() => void} timeIsUp
   */
  run(signal, timeIsUp) {
    const runIf = (/** @type {boolean} */ isRunning) => {
      this.#spent = this.elapsed;
      this.#since = isRunning ? performance.now() : null;
      this.element.classList.toggle("running", isRunning);
    };
    const runIfSeen = () => runIf(!document.hidden && !isDialogOpen());
    runIfSeen();
    this.#show();
    const ticks = setInterval(() => {
      this.#show();
      if (this.isOver) timeIsUp();
    }, TICK_MS);
    for (const change of ["visibilitychange", DIALOG_CHANGE]) document.addEventListener(change, runIfSeen, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticks);
      runIf(false);
    });
  }

  #show() {
    const left = Math.max(0, this.#limit - this.elapsed);
    const seconds = Math.ceil(left / 1000);
    styled(this.element, { left: left / this.#limit });
    if (this.#digits.textContent === String(seconds)) return;
    this.#digits.textContent = String(seconds);
    const isRunning = this.#since !== null;
    this.element.classList.toggle("hurry", isRunning && seconds <= HURRY_SECONDS);
    if (isRunning && seconds <= HURRY_SECONDS) playTune(seconds ? "tick" : "timeUp");
    if (isRunning && SPOKEN_SECONDS.includes(seconds)) announce(`${this.#label} ${seconds}`);
  }
}
