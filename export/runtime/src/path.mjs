/** Paths: lists of points. */

import { atMost, distance, EPSILON, segment } from "./geometry.mjs";

/** @import { Point } from "../index.mjs" */

/** @param {Point[]} path */
export function endsOf(path) {
  return [path[0], path[path.length - 1]];
}

/**
 * The path's segments. A lone point gives one segment of no length.
 * @param {Point[]} path
 */
export function pathSegments(path) {
  return path.length === 1 ? [segment(path[0])] : path.slice(1).map((point, n) => segment(path[n], point));
}

/** @param {Point[]} ring */
export function ringSegments(ring) {
  return ring.map((point, n) => segment(point, ring[(n + 1) % ring.length]));
}

/**
 * Each point as a box with its number, for a BoxTree.
 * @param {Point[]} points
 */
export function numberedPoints(points) {
  return points.map(([x, y], number) => ({ left: x, top: y, right: x, bottom: y, number }));
}

/**
 * The first point, each point at least `spacing` from the last one kept, and the final point.
 * @param {Point[]} points
 * @param {number} spacing
 */
export function thinned(points, spacing) {
  const kept = points.slice(0, 1);
  points.forEach((point, n) => {
    const step = distance(point, kept[kept.length - 1]);
    if (atMost(spacing, step) || (n === points.length - 1 && !atMost(step, 0))) kept.push(point);
  });
  return kept;
}

/**
 * The path length from the start to each point.
 * @param {Point[]} path
 */
function lengthsAlong(path) {
  const along = [0];
  for (let n = 1; n < path.length; n++) along.push(along[n - 1] + distance(path[n - 1], path[n]));
  return along;
}

/**
 * @param {Point[]} path
 * @param {number} spacing
 */
export function countSamples(path, spacing) {
  return Math.max(0, Math.ceil((lengthsAlong(path)[path.length - 1] - EPSILON) / spacing)) + 1;
}

/**
 * The points at path length 0, `spacing`, twice `spacing`, ... below the full length, then the end point.
 * @param {Point[]} path
 * @param {number} spacing
 */
export function sampled(path, spacing) {
  const along = lengthsAlong(path);
  const stops = countSamples(path, spacing) - 1;
  /** @type {Point[]} */
  const samples = [];
  for (let number = 0, n = 0; number < stops; number++) {
    // The length is multiplied, because adding up steps would add up their rounding.
    const stop = number * spacing;
    while (n < path.length - 2 && along[n + 1] <= stop) n++;
    const [from, to] = [path[n], path[n + 1]];
    const [gone, length] = [stop - along[n], along[n + 1] - along[n]];
    samples.push([from[0] + ((to[0] - from[0]) / length) * gone, from[1] + ((to[1] - from[1]) / length) * gone]);
  }
  samples.push(path[path.length - 1]);
  return samples;
}

/**
 * The path before and after its point `at`, which lies at path length `length`.
 * @param {Point[]} path
 * @param {number} length
 * @param {Point} at
 */
export function split(path, length, at) {
  const before = lengthsAlong(path).findIndex((along) => atMost(length, along));
  return [
    [...path.slice(0, before), at],
    [at, ...path.slice(before)],
  ];
}
