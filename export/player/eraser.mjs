/** Rubbing ink out. What is left of a stroke is strokes of its own, whose points keep their times. */

/** @import { Point } from "../runtime/index.mjs" */
/** @import { Stroke, TimedPoint } from "./ink.mjs" */

/**
 * Without the ink whose centre line is within `radius` of the eraser's way from one point to another.
 * @param {Stroke[]} strokes
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius
 */
export function erase(strokes, from, to, radius) {
  return strokes.flatMap((stroke) => {
    const fine = finer(stroke, radius / 4);
    /** @type {Stroke[]} */
    const pieces = [[]];
    for (const point of fine) {
      if (distanceToWay(point, from, to) > radius) pieces[pieces.length - 1].push(point);
      else pieces.push([]);
    }
    if (pieces.length === 1) return [stroke];
    const own = new Set(stroke);
    // A crumb is easy to overlook, and would count as a drawing.
    return pieces
      .filter((piece) => piece.some(([x, y]) => Math.hypot(x - piece[0][0], y - piece[0][1]) > radius))
      .map((piece) => piece.filter((point, place) => own.has(point) || place === 0 || place === piece.length - 1));
  });
}

/**
 * With more points between its own.
 * @param {Stroke} stroke
 * @param {number} spacing
 */
function finer(stroke, spacing) {
  return stroke.flatMap((point, place) => {
    const next = stroke[place + 1] ?? point;
    const steps = Math.ceil(Math.hypot(next[0] - point[0], next[1] - point[1]) / spacing);
    const between = (/** @type {number} */ step) =>
      /** @type {TimedPoint} */ (point.map((value, axis) => value + ((next[axis] - value) * step) / steps));
    return [point, ...Array.from({ length: steps - 1 }, (_, step) => between(step + 1))];
  });
}

/**
 * @param {TimedPoint} point
 * @param {Point} from
 * @param {Point} to
 */
function distanceToWay([x, y], [x0, y0], [x1, y1]) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - share * dx, y - y0 - share * dy);
}
