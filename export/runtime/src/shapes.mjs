/** Distances to ink and to filled shapes. */

import { segment } from "./geometry.mjs";
import { ringSegments } from "./path.mjs";
import { SegmentTree } from "./segment-tree.mjs";

/** @import { Point, Shape } from "../index.mjs" */
/** @import { Segment } from "./geometry.mjs" */

/** Connected segments: the centre line of ink, or the edge of a shape. */
export class Edges {
  #tree;

  /** @param {Segment[]} segments */
  constructor(segments) {
    this.#tree = new SegmentTree(segments);
    this.box = this.#tree.box;
    this.start = segments[0].from;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  isNear(point, reach) {
    return this.#tree.meets(new SegmentTree([segment(point)]), reach);
  }

  /**
   * @param {Edges} other
   * @param {number} reach
   */
  meets(other, reach) {
    return this.#tree.meets(other.#tree, reach);
  }

  /**
   * The distance, or `limit` if that is less.
   * @param {Point} point
   * @param {number} limit
   */
  distanceTo(point, limit) {
    return this.#tree.distanceTo(segment(point), limit);
  }

  /**
   * Whether the point is inside, by the even-odd rule. The edges must be closed.
   * @param {Point} point
   */
  encloses([x, y]) {
    return x >= this.box.left && this.#tree.crossings(x, y) % 2 === 1;
  }
}

/** A filled shape, with its holes and parts. */
export class Region {
  /** @param {Shape} shape */
  constructor(shape) {
    const segments = shape.map((rings) => rings.flatMap(ringSegments));
    this.parts = segments.map((each) => new Edges(each));
    this.edge = segments.length === 1 ? this.parts[0] : new Edges(segments.flat());
    this.box = this.edge.box;
  }

  /** @param {Point} point */
  #holds(point) {
    return this.parts.some((part) => part.encloses(point));
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  isNear(point, reach) {
    return this.edge.isNear(point, reach) || this.#holds(point);
  }

  /**
   * Whether ink touches the shape. Ink clear of a part's edge is wholly inside or outside, so one point tells which.
   * @param {Edges} ink
   * @param {number} reach
   */
  meets(ink, reach) {
    return this.edge.meets(ink, reach) || this.#holds(ink.start);
  }

  /**
   * The distance, which is 0 inside, or `limit` if that is less.
   * @param {Point} point
   * @param {number} limit
   */
  distanceTo(point, limit) {
    return this.#holds(point) ? 0 : this.edge.distanceTo(point, limit);
  }
}
