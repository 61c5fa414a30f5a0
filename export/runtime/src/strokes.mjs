/** Step 1: clean the strokes and join them. */

import { InputError, withCommas } from "./errors.mjs";
import { atMost, distance, distanceToSegment, segment } from "./geometry.mjs";
import { countSamples, endsOf, thinned } from "./path.mjs";

/** @import { Point, Replay } from "../index.mjs" */
/** @import { LevelIndex } from "./level-index.mjs" */

/** @typedef {NonNullable<Replay["strokes"]>[number]} Stroke */

const MAX_SAMPLES = 100_000;

/**
 * A path for each stroke; empty if it has no points left or was joined to another.
 * @param {LevelIndex} index
 * @param {Stroke[]} strokes
 */
export function pathsOf(index, strokes) {
  const paths = strokes.map((stroke) => cleaned(index, stroke));
  // Joining makes no path shorter, and saves at most two samples a stroke: an oversized screen is refused before it.
  refuseTooMuchInk(index, paths, 2);
  for (let number = 0; number < paths.length; number++) join(index, paths, number);
  refuseTooMuchInk(index, paths, 0);
  return paths;
}

/**
 * @param {LevelIndex} index
 * @param {Point[][]} paths
 * @param {number} slack Samples allowed over the limit, for each path.
 */
function refuseTooMuchInk(index, paths, slack) {
  const drawn = paths.filter((path) => path.length);
  const count = drawn.reduce((sum, path) => sum + countSamples(path, index.radius), 0);
  if (count > MAX_SAMPLES + slack * drawn.length) {
    const reason = `the screen has ${withCommas(count)} samples of ink; the limit is ${withCommas(MAX_SAMPLES)}`;
    throw new InputError(reason);
  }
}

/**
 * @param {LevelIndex} index
 * @param {Stroke} stroke
 */
function cleaned({ level, radius }, stroke) {
  const { width, height } = level.board;
  const inTime = stroke.filter(([, , time = 0]) => atMost(time, level.seconds * 1000));
  /** @type {Point[]} */
  const onBoard = inTime.map(([x, y]) => [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
  return thinned(onBoard, radius);
}

/**
 * Appends a path to the latest earlier one that it carries on from, if any.
 * @param {LevelIndex} index
 * @param {Point[][]} paths
 * @param {number} number
 */
function join(index, paths, number) {
  const [start] = paths[number];
  if (!start || index.lineEnds.at(start).length) return;
  for (let earlier = number - 1; earlier >= 0; earlier--) {
    const host = paths[earlier];
    if (!host.length) continue;
    const [toFirst, toLast] = endsOf(host).map((end) => distance(start, end));
    if (atMost(Math.min(toFirst, toLast), 3 * index.pen) && passesNear(host, start, index.pen)) {
      if (!atMost(toLast, toFirst)) host.reverse();
      for (const point of paths[number]) host.push(point);
      paths[number] = [];
      return;
    }
  }
}

/**
 * @param {Point[]} path
 * @param {Point} point
 * @param {number} reach
 */
function passesNear(path, point, reach) {
  return path.some((each, n) => atMost(distanceToSegment(point, segment(each, path[n + 1])), reach));
}
