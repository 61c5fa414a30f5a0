/** Distances to ink and to filled shapes. */

import { BoxTree } from "./box-tree.mjs";
import { atMost, boxAround, distanceToSegment, segment, segmentDistance } from "./geometry.mjs";
import { ringSegments } from "./path.mjs";

/** @import { Point, Shape } from "../index.mjs" */
/** @import { Segment } from "./geometry.mjs" */

/** Connected segments: the centre line of ink, or the edge of a shape. */
export class Edges {
  #tree;

  /** @param {Segment[]} segments */
  constructor(segments) {
    this.#tree = new BoxTree(segments);
    this.box = this.#tree.box;
    this.start = segments[0].from;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  isNear(point, reach) {
    return this.#tree.some(segment(point), reach, (edge) => atMost(distanceToSegment(point, edge), reach));
  }

  /**
   * @param {Edges} other
   * @param {number} reach
   */
  meets(other, reach) {
    return this.#tree.somePair(other.#tree, reach, (a, b) => atMost(segmentDistance(a, b), reach));
  }

  /**
   * The distance, or `limit` if that is less.
   * @param {Point} point
   * @param {number} limit
   */
  distanceTo(point, limit) {
    return this.#tree.least(segment(point), limit, (edge) => distanceToSegment(point, edge));
  }

  /**
   * Whether the point is inside, by the even-odd rule. The edges must be closed.
   * @param {Point} point
   */
  encloses([x, y]) {
    if (x < this.box.left || x > this.box.right || y < this.box.top || y > this.box.bottom) return false;
    let inside = false;
    for (const { from, to } of this.#tree.near(segment([x, y], [this.box.right, y]), 0)) {
      if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) {
        inside = !inside;
      }
    }
    return inside;
  }
}

/** A filled shape, with its holes and parts. */
export class Region {
  /** @param {Shape} shape */
  constructor(shape) {
    this.parts = shape.map((rings) => new Edges(rings.flatMap(ringSegments)));
    this.box = boxAround(this.parts.map((part) => part.box));
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  isNear(point, reach) {
    return this.parts.some((part) => part.encloses(point) || part.isNear(point, reach));
  }

  /**
   * Whether ink touches the shape. Ink clear of a part's edge is wholly inside or outside, so one point tells which.
   * @param {Edges} ink
   * @param {number} reach
   */
  meets(ink, reach) {
    return this.parts.some((part) => part.encloses(ink.start) || part.meets(ink, reach));
  }

  /**
   * The distance, which is 0 inside, or `limit` if that is less.
   * @param {Point} point
   * @param {number} limit
   */
  distanceTo(point, limit) {
    return this.parts.reduce((least, part) => (part.encloses(point) ? 0 : part.distanceTo(point, least)), limit);
  }
}
