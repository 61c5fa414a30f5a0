/** The ink on a screen, with the stroke or the rubbing that is under way, and what can be undone. */

import { erase } from "./eraser.mjs";

/** @import { Board, Point } from "../runtime/index.mjs" */

/** @typedef {[number, number, number]} TimedPoint */
/** @typedef {TimedPoint[]} Stroke */

export class Ink {
  /** As they are now, with what is under way. @type {Stroke[]} */
  strokes;
  /** @type {Stroke[][]} */
  #earlier;
  /** @type {{before: Stroke[], eraser: number, at: Point} | null} */
  #underWay = null;
  #board;

  /**
   * @param {Board} board
   * @param {Stroke[]} strokes Drawn earlier. Undo takes them back one by one.
   */
  constructor(board, strokes) {
    this.#board = board;
    this.strokes = strokes;
    this.#earlier = strokes.map((_, count) => strokes.slice(0, count));
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Point} point
   * @param {number} time
   * @param {number} eraser Its radius; 0 to draw.
   */
  begin(point, time, eraser) {
    this.end();
    this.#underWay = { before: this.strokes, eraser, at: point };
    if (!eraser) this.strokes = [...this.strokes, []];
    this.move(point, time);
  }

  /**
   * @param {Point} point
   * @param {number} time
   */
  move(point, time) {
    const now = this.#underWay;
    if (now?.eraser) {
      this.strokes = erase(this.strokes, now.at, point, now.eraser);
      now.at = point;
    } else if (now) {
      const stroke = this.strokes[this.strokes.length - 1];
      const x = Math.min(this.#board.width, Math.max(0, point[0]));
      const y = Math.min(this.#board.height, Math.max(0, point[1]));
      const last = stroke.at(-1);
      if (last?.[0] !== x || last[1] !== y) stroke.push([x, y, Math.max(time, last?.[2] ?? 0)]);
    }
  }

  end() {
    const before = this.#underWay?.before;
    this.#underWay = null;
    if (before && (before.length !== this.strokes.length || before.some((each, at) => each !== this.strokes[at]))) {
      this.#earlier.push(before);
    }
  }

  cancel() {
    this.strokes = this.#underWay?.before ?? this.strokes;
    this.#underWay = null;
  }

  undo() {
    this.end();
    this.strokes = this.#earlier.pop() ?? this.strokes;
  }

  clear() {
    this.end();
    if (this.strokes.length) this.#earlier.push(this.strokes);
    this.strokes = [];
  }
}
