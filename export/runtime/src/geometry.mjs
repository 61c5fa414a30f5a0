/** Points, boxes and segments. */

/** @import { Point } from "../index.mjs" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {Box & {from: Point, to: Point}} Segment */

/** Lengths that differ by no more than this are equal, so that rounding never decides a tie. */
export const EPSILON = 1e-9;

/**
 * @param {number} length
 * @param {number} limit
 */
export function atMost(length, limit) {
  return length <= limit + EPSILON;
}

/**
 * A vector's length. Math.hypot is avoided because it rounds differently from browser to browser.
 * @param {number} dx
 * @param {number} dy
 */
function norm(dx, dy) {
  return Math.sqrt(dx * dx + dy * dy);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return norm(a[0] - b[0], a[1] - b[1]);
}

/**
 * A segment with its bounding box. Without `to`, it is a single point.
 * @param {Point} from
 * @param {Point} [to]
 * @returns {Segment}
 */
export function segment(from, to = from) {
  return {
    left: Math.min(from[0], to[0]),
    top: Math.min(from[1], to[1]),
    right: Math.max(from[0], to[0]),
    bottom: Math.max(from[1], to[1]),
    from,
    to,
  };
}

/**
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function boxAround(boxes) {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    if (left < around.left) around.left = left;
    if (top < around.top) around.top = top;
    if (right > around.right) around.right = right;
    if (bottom > around.bottom) around.bottom = bottom;
  }
  return around;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function boxDistance(a, b) {
  return norm(Math.max(a.left - b.right, b.left - a.right, 0), Math.max(a.top - b.bottom, b.top - a.bottom, 0));
}

/**
 * @param {Point} point
 * @param {Segment} segment
 */
export function distanceToSegment(point, { from, to }) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const along = x * dx + y * dy;
  if (along <= 0) return norm(x, y);
  if (along >= dx * dx + dy * dy) return distance(point, to);
  return Math.abs(x * dy - y * dx) / norm(dx, dy);
}

/**
 * Whether the ends of `a` lie on opposite sides of the line through `b`.
 * @param {Segment} a
 * @param {Segment} b
 */
function straddles(a, { from, to }) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const firstSide = dx * (a.from[1] - from[1]) - dy * (a.from[0] - from[0]);
  const lastSide = dx * (a.to[1] - from[1]) - dy * (a.to[0] - from[0]);
  return firstSide * lastSide < 0;
}

/**
 * @param {Segment} a
 * @param {Segment} b
 */
export function segmentDistance(a, b) {
  // For two segments on one line the sides are mere rounding, so the boxes are asked first.
  if (boxDistance(a, b) === 0 && straddles(a, b) && straddles(b, a)) return 0;
  return Math.min(
    distanceToSegment(a.from, b),
    distanceToSegment(a.to, b),
    distanceToSegment(b.from, a),
    distanceToSegment(b.to, a),
  );
}
