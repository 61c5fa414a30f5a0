/** A screen that takes gestures as ink, and shows it. */

import { html, styled, svg } from "./dom.mjs";
import { lineData } from "./sheet.mjs";

/** @import { Point } from "../runtime/index.mjs" */
/** @import { Ink, Stroke } from "./ink.mjs" */
/** @import { Sheet } from "./sheet.mjs" */
/** @import { Timer } from "./timer.mjs" */

const ERASER_PIXELS = 14;
/** A stroke no larger is shown bolder. */
const SPECK_PIXELS = 3;

export class Pad {
  isErasing = false;
  /** @type {WeakMap<Stroke, SVGPathElement>} */
  #paths = new WeakMap();
  #isShowDue = false;
  #rubber = styled(html("div", { class: "rubber" }), { radius: `${ERASER_PIXELS}px` });
  #screen;
  #timer;
  #changed;

  /**
   * @param {Sheet} screen
   * @param {Timer} timer
   * @param {Ink} ink
   * @param {() => void} changed
   */
  constructor(screen, timer, ink, changed) {
    this.#screen = screen;
    this.#timer = timer;
    this.#changed = changed;
    this.ink = ink;
    screen.element.classList.toggle("used", ink.canUndo);
    this.#show();
  }

  /** @param {boolean} isErasing */
  useEraser(isErasing) {
    this.isErasing = isErasing;
    this.#screen.element.classList.toggle("erasing", isErasing);
    this.#changed();
  }

  /**
   * @param {Point} point
   * @param {boolean} isPenReversed
   * @param {number} msAgo
   */
  begin(point, isPenReversed, msAgo) {
    if (this.#timer.isOver) return;
    const erases = this.isErasing || isPenReversed;
    this.ink.begin(point, this.#timeOf(msAgo), erases ? ERASER_PIXELS * this.#screen.pixel : 0);
    if (erases) this.#screen.pin(this.#rubber, point);
    this.#screen.element.classList.add("used");
    this.#show();
  }

  /**
   * @param {Point} point
   * @param {number} msAgo
   */
  move(point, msAgo) {
    if (this.#timer.isOver) return;
    this.ink.move(point, this.#timeOf(msAgo));
    if (this.#rubber.isConnected) this.#screen.pin(this.#rubber, point);
    this.#show();
  }

  end() {
    this.ink.end();
    this.#lift();
  }

  cancel() {
    this.ink.cancel();
    this.#lift();
  }

  undo() {
    this.ink.undo();
    this.#lift();
  }

  /** An empty screen has nothing to erase, so the pen comes back. */
  clear() {
    this.ink.clear();
    this.useEraser(false);
    this.#lift();
  }

  /** @param {number} msAgo */
  #timeOf(msAgo) {
    return Math.max(0, this.#timer.elapsed - Math.max(0, msAgo));
  }

  #lift() {
    this.#rubber.remove();
    this.#show();
  }

  /** Once for each event, which may bring dozens of points; and only the strokes that have changed. */
  #show() {
    if (this.#isShowDue) return;
    this.#isShowDue = true;
    queueMicrotask(() => {
      this.#isShowDue = false;
      const { strokes } = this.ink;
      const paths = strokes.map((stroke, place) => {
        const known = this.#paths.get(stroke);
        return known && place < strokes.length - 1 ? known : this.#paint(stroke, known);
      });
      const { drawing } = this.#screen;
      if (paths.length !== drawing.children.length || paths.some((path) => !path.isConnected)) {
        drawing.replaceChildren(...paths);
      }
      this.#changed();
    });
  }

  /**
   * @param {Stroke} stroke
   * @param {SVGPathElement} path
   */
  #paint(stroke, path = svg("path", { class: "ink" })) {
    const [[x0, y0], speck] = [stroke[0], SPECK_PIXELS * this.#screen.pixel];
    const isSpeck = stroke.every(([x, y]) => Math.hypot(x - x0, y - y0) <= speck);
    path.classList.toggle("dot", isSpeck);
    path.setAttribute("d", lineData(stroke));
    this.#paths.set(stroke, path);
    return path;
  }
}
