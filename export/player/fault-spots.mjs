/** Where to point at an invalid drawing. The runtime has judged it; this only finds the likeliest place. */

import { MISSION_TYPES } from "../runtime/src/tables.mjs";

/** @import { Drawing, Level, Point } from "../runtime/index.mjs" */

/** Shared among the drawings, so that a screen full of scribbles is still quick. */
const MOST_POINTS = 1500;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Whether it is the drawing that made the screen void by its kind.
 * @param {Drawing} drawing
 * @param {Level} level
 */
export function isUnasked({ kind, faults }, { missions }) {
  return faults.includes("void") && !missions.some(({ type }) => MISSION_TYPES[type].drawing === kind);
}

/**
 * For each drawing, a point for each of its faults.
 * @param {Drawing[]} drawings
 * @param {Level} level
 * @returns {Point[][]}
 */
export function faultSpots(drawings, level) {
  const length = drawings.reduce((sum, { ink }) => sum + lengthOf(ink), 0);
  const inks = drawings.map(({ ink }) => spaced(ink, Math.max(level.pen / 2, length / MOST_POINTS)));
  return drawings.map((drawing, place) => {
    const { faults, kind, ink, closing } = drawing;
    if (isUnasked(drawing, level)) return [closing[0] ?? ink[ink.length - 1]];
    const spots = {
      overlap: () => knotIn(inks[place], kind === "loop", level.pen),
      collision: () => nearestTo(inks[place], inks.filter((_, other) => other !== place).flat()),
      tail: () => least([ink[0], ink[ink.length - 1]], (end) => -distance(end, closing[0])),
    };
    return faults.flatMap((fault) => (fault === "void" ? [] : [spots[fault]()]));
  });
}

/** @param {Point[]} ink */
function lengthOf(ink) {
  return ink.reduce((sum, point, place) => sum + distance(point, ink[place - 1] ?? point), 0);
}

/**
 * Points at even steps along the ink.
 * @param {Point[]} ink
 * @param {number} step
 */
function spaced(ink, step) {
  const points = ink.slice(0, 1);
  let ahead = step;
  for (const [place, to] of ink.slice(1).entries()) {
    const [from, length] = [ink[place], distance(ink[place], to)];
    for (; ahead <= length; ahead += step) {
      points.push([from[0] + ((to[0] - from[0]) * ahead) / length, from[1] + ((to[1] - from[1]) * ahead) / length]);
    }
    ahead -= length;
  }
  return points;
}

/**
 * @param {Point[]} points
 * @param {(point: Point, place: number) => number} measure
 */
function least(points, measure) {
  const measures = points.map(measure);
  return points[measures.indexOf(Math.min(...measures))];
}

/**
 * @param {Point[]} points
 * @param {Point[]} others
 */
function nearestTo(points, others) {
  return least(points, (point) => Math.min(...others.map((other) => distance(point, other))));
}

/**
 * Where the ink is nearest to itself for how far it has gone in between.
 * @param {Point[]} points
 * @param {boolean} isLoop
 * @param {number} pen
 */
function knotIn(points, isLoop, pen) {
  const apart = (/** @type {number} */ steps) => (isLoop ? Math.min(steps, points.length - steps) : steps);
  return least(points, (point, place) =>
    Math.min(...points.map((other, at) => (distance(point, other) + pen / 2) / apart(Math.abs(at - place)))),
  );
}
