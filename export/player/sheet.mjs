/** A surface with the board's shape, turned as the board is. What lies on it is in board coordinates. */

import { html, styled, svg } from "./dom.mjs";

/** @import { Board, Point, Shape } from "../runtime/index.mjs" */

export class Sheet {
  /**
   * @param {Board} board
   * @param {string} kind Its class.
   * @param {number} turns Quarter turns clockwise. The table's style does the turning.
   */
  constructor(board, kind, turns) {
    this.board = board;
    this.turns = turns;
    this.drawing = svg("svg", { viewBox: `0 0 ${board.width} ${board.height}`, "aria-hidden": "true" });
    this.plane = html("div", { class: "plane" }, this.drawing);
    this.element = html("div", { class: `sheet ${kind}` }, this.plane);
  }

  /** Board units in a CSS pixel. */
  get pixel() {
    const { width, height } = this.element.getBoundingClientRect();
    return (this.board.width + this.board.height) / (width + height);
  }

  /**
   * The board's point that is shown at these shares of the sheet's width and height.
   * @param {number} across
   * @param {number} down
   * @returns {Point}
   */
  pointAt(across, down) {
    let [x, y] = [across, down];
    for (let turn = 0; turn < this.turns % 4; turn++) [x, y] = [y, 1 - x];
    return [x * this.board.width, y * this.board.height];
  }

  /**
   * Puts an element at a point, upright, at a size that does not depend on the board's.
   * @param {HTMLElement} element
   * @param {Point} point
   */
  pin(element, [x, y]) {
    element.classList.add("pinned");
    this.plane.append(styled(element, { x: x / this.board.width, y: y / this.board.height }));
    return element;
  }
}

/**
 * Path data for a centre line. A single point shows as a dot.
 * @param {number[][]} points
 */
export function lineData(points) {
  return points.length ? `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}h0` : "";
}

/** @param {Shape} shape */
export function shapeData(shape) {
  return shape.flatMap((part) => part.map((ring) => `${lineData(ring)}Z`)).join("");
}
