/** Step 2: read a path as a dot, a loop or a line. */

import { BoxTree } from "./box-tree.mjs";
import { atMost, boxAround, distance } from "./geometry.mjs";
import { kindAskedBy } from "./level-index.mjs";
import { endsOf, numberedPoints, pathSegments, sampled } from "./path.mjs";
import { KNOT, ScoredStroke } from "./scored-stroke.mjs";

/** @import { Point } from "../index.mjs" */
/** @import { LevelIndex } from "./level-index.mjs" */

/**
 * @param {LevelIndex} index
 * @param {Point[]} path
 */
export function readKind(index, path) {
  const stroke = new ScoredStroke(path);
  if (!path.length) return stroke;
  const { left, top, right, bottom } = boxAround(pathSegments(path));
  if (atMost(Math.max(right - left, bottom - top), 3 * index.pen)) {
    stroke.kind = "dot";
    stroke.path = [[left + (right - left) / 2, top + (bottom - top) / 2]];
    return stroke;
  }
  const samples = sampled(path, index.radius);
  const pair = closestPair(samples, gapFor(index, path, samples.length - 1));
  if (pair) {
    const [i, j] = pair;
    stroke.kind = "loop";
    stroke.samples = samples.slice(i, j + 1);
    stroke.tails = [...samples.slice(0, i), ...samples.slice(j + 1)];
  } else {
    stroke.kind = "line";
    stroke.samples = samples;
  }
  return stroke;
}

/**
 * @param {LevelIndex} index
 * @param {Point[]} path
 * @param {number} n The number of the last sample.
 */
function gapFor({ level, starts, pen, radius }, path, n) {
  const asksForRings = level.missions.some((mission) => kindAskedBy(mission) === "loop");
  const touchesStart = endsOf(path).some((end) => starts.at(end).length);
  return asksForRings && !touchesStart ? Math.min(Math.max((n * radius) / 10, pen), 8 * pen) : pen;
}

/**
 * The closest samples from the first and the last quarter, if they are within the gap.
 * @param {Point[]} samples
 * @param {number} gap
 */
function closestPair(samples, gap) {
  const n = samples.length - 1;
  const numbered = numberedPoints(samples);
  const head = numbered.filter(({ number }) => 4 * number <= n);
  const tail = new BoxTree(numbered.filter(({ number }) => 4 * number >= 3 * n));
  /** @type {(i: number, j: number) => number} */
  const between = (i, j) => (j - i > KNOT ? distance(samples[i], samples[j]) : Infinity);

  let least = 2 * gap;
  for (const first of head) least = tail.least(first, least, (last) => between(first.number, last.number));
  if (!atMost(least, gap)) return undefined;
  for (const first of head) {
    const tied = tail.near(first, least).filter((last) => atMost(between(first.number, last.number), least));
    if (tied.length) return [first.number, tied.reduce((j, last) => Math.max(j, last.number), 0)];
  }
  return undefined;
}
