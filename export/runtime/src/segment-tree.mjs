/** Finds the segments near something without trying them all. */

import { atMost, boxAround, boxDistance, segment, segmentDistance } from "./geometry.mjs";

/** @import { Point } from "../index.mjs" */
/** @import { Segment } from "./geometry.mjs" */

const LEAF_SIZE = 8;
/** Trying so many segments against a ray is quicker than sorting them. */
const MOST_COUNTED = 128;
/** A capsule's distance may be wrong by this much, far from the origin. */
const ROUNDING = 1e-7;

/** @type {((each: Segment) => number)[]} */
const MEASURES = [(each) => each.left, (each) => each.top, (each) => each.right, (each) => each.bottom];

/**
 * A capsule that holds the segments and lies along them. A box says nothing about long slanted ones.
 * @param {Segment[]} segments
 */
function capsuleAround(segments) {
  const [x, y] = segments[0].from;
  /** @param {(dx: number, dy: number) => void} visit */
  const eachEnd = (visit) => {
    for (const { from, to } of segments) {
      visit(from[0] - x, from[1] - y);
      visit(to[0] - x, to[1] - y);
    }
  };
  let [real, imaginary] = [0, 0];
  eachEnd((dx, dy) => {
    real += dx * dx - dy * dy;
    imaginary += 2 * dx * dy;
  });
  const angle = Math.atan2(imaginary, real) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [first, last, low, high] = [0, 0, 0, 0];
  eachEnd((dx, dy) => {
    const along = dx * cos + dy * sin;
    const across = dy * cos - dx * sin;
    first = Math.min(first, along);
    last = Math.max(last, along);
    low = Math.min(low, across);
    high = Math.max(high, across);
  });
  const middle = (low + high) / 2;
  /** @type {(along: number) => Point} */
  const onAxis = (along) => [x + along * cos - middle * sin, y + along * sin + middle * cos];
  return { axis: segment(onAxis(first), onAxis(last)), radius: (high - low) / 2 + ROUNDING };
}

/** Segments that are halved into similar ones when a search first enters, so that only the parts in use are sorted. */
export class SegmentTree {
  /** @type {SegmentTree[] | undefined} */
  #halves;
  /** @type {ReturnType<typeof capsuleAround> | undefined} */
  #knownCapsule;
  #segments;

  /** @param {Segment[]} segments */
  constructor(segments) {
    this.#segments = segments;
    this.box = boxAround(segments);
  }

  get #isLeaf() {
    return this.#segments.length <= LEAF_SIZE;
  }

  get #capsule() {
    this.#knownCapsule ??= capsuleAround(this.#segments);
    return this.#knownCapsule;
  }

  #halved() {
    if (!this.#halves) {
      const segments = this.#segments;
      const stride = (segments.length >> 4) | 1;
      const sample = segments.filter((_, number) => number % stride === 0);
      const spreads = MEASURES.map((measure) => {
        const values = sample.map(measure).sort((a, b) => a - b);
        return { measure, median: values[values.length >> 1], width: values[values.length - 1] - values[0] };
      });
      const { measure, median } = spreads.reduce((widest, each) => (each.width > widest.width ? each : widest));
      const low = segments.filter((each) => measure(each) < median);
      const isLopsided = Math.min(low.length, segments.length - low.length) < segments.length / 16;
      const sorted = isLopsided ? [...segments].sort((a, b) => measure(a) - measure(b)) : [];
      const halves = isLopsided
        ? [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)]
        : [low, segments.filter((each) => measure(each) >= median)];
      this.#halves = halves.map((half) => new SegmentTree(half));
    }
    return this.#halves;
  }

  /**
   * Whether a segment of this tree is within reach of one of the other.
   * @param {SegmentTree} other
   * @param {number} reach
   * @returns {boolean}
   */
  meets(other, reach) {
    if (!atMost(boxDistance(this.box, other.box), reach)) return false;
    if (this.#isLeaf && other.#isLeaf) {
      return this.#segments.some((a) =>
        other.#segments.some((b) => atMost(boxDistance(a, b), reach) && atMost(segmentDistance(a, b), reach)),
      );
    }
    const [own, theirs] = [this.#capsule, other.#capsule];
    if (!atMost(segmentDistance(own.axis, theirs.axis) - own.radius - theirs.radius, reach)) return false;
    const opensOwn = other.#isLeaf || (!this.#isLeaf && own.radius >= theirs.radius);
    const [opened, whole] = opensOwn ? [this, other] : [other, this];
    return opened.#halved().some((half) => half.meets(whole, reach));
  }

  /**
   * The distance to the nearest segment, or `limit` if that is less.
   * @param {Segment} spot
   * @param {number} limit
   * @returns {number}
   */
  distanceTo(spot, limit) {
    if (this.#isLeaf)
      return this.#segments.reduce((least, each) => Math.min(least, segmentDistance(spot, each)), limit);
    const [low, high] = this.#halved();
    const [toLow, toHigh] = [low.#gapTo(spot), high.#gapTo(spot)];
    const [nearer, further] = toLow <= toHigh ? [low, high] : [high, low];
    const least = Math.min(toLow, toHigh) < limit ? nearer.distanceTo(spot, limit) : limit;
    return Math.max(toLow, toHigh) < least ? further.distanceTo(spot, least) : least;
  }

  /** @param {Segment} spot */
  #gapTo(spot) {
    return Math.max(boxDistance(this.box, spot), segmentDistance(this.#capsule.axis, spot) - this.#capsule.radius);
  }

  /**
   * How many segments a ray from the point to the right crosses.
   * @param {number} x
   * @param {number} y
   * @returns {number}
   */
  crossings(x, y) {
    const { top, right, bottom } = this.box;
    if (x > right || y < top || y > bottom) return 0;
    if (this.#segments.length > MOST_COUNTED) {
      const [low, high] = this.#halved();
      return low.crossings(x, y) + high.crossings(x, y);
    }
    let count = 0;
    for (const { from, to } of this.#segments) {
      if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) count++;
    }
    return count;
  }
}
