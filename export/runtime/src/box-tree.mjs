/** Finds what lies near something without trying everything. */

import { atMost, boxAround, boxDistance } from "./geometry.mjs";

/** @import { Box } from "./geometry.mjs" */

const LEAF_SIZE = 8;

/**
 * Entries in a box that is halved when a search first enters it, so that only the parts in use are ever sorted.
 * @template {Box} T
 */
export class BoxTree {
  /** @type {BoxTree<T>[] | undefined} */
  #halves;
  #entries;

  /** @param {T[]} entries */
  constructor(entries) {
    this.#entries = entries;
    this.box = boxAround(entries);
  }

  get #isLeaf() {
    return this.#entries.length <= LEAF_SIZE;
  }

  #halved() {
    if (!this.#halves) {
      const { left, top, right, bottom } = this.box;
      const entries = this.#entries;
      /** @type {(entry: T) => boolean} */
      const isLow =
        right - left > bottom - top
          ? (entry) => entry.left + entry.right < left + right
          : (entry) => entry.top + entry.bottom < top + bottom;
      const low = entries.filter(isLow);
      const isLopsided = low.length === 0 || low.length === entries.length;
      const halves = isLopsided
        ? [entries.slice(0, entries.length >> 1), entries.slice(entries.length >> 1)]
        : [low, entries.filter((entry) => !isLow(entry))];
      this.#halves = halves.map((half) => new BoxTree(half));
    }
    return this.#halves;
  }

  /**
   * Whether an entry whose box is within reach of this one passes the test.
   * @param {Box} box
   * @param {number} reach
   * @param {(entry: T) => boolean} test
   * @returns {boolean}
   */
  some(box, reach, test) {
    if (!atMost(boxDistance(this.box, box), reach)) return false;
    if (this.#isLeaf) return this.#entries.some((entry) => atMost(boxDistance(entry, box), reach) && test(entry));
    const [low, high] = this.#halved();
    return low.some(box, reach, test) || high.some(box, reach, test);
  }

  /**
   * The entries whose box is within reach of this one.
   * @param {Box} box
   * @param {number} reach
   */
  near(box, reach) {
    /** @type {T[]} */
    const found = [];
    this.some(box, reach, (entry) => {
      found.push(entry);
      return false;
    });
    return found;
  }

  /**
   * The least measure of any entry, or `limit` if none is less.
   * @param {Box} box
   * @param {number} limit
   * @param {(entry: T) => number} measure Never less than the distance between the two boxes.
   * @returns {number}
   */
  least(box, limit, measure) {
    if (boxDistance(this.box, box) >= limit) return limit;
    if (this.#isLeaf) return this.#entries.reduce((least, entry) => Math.min(least, measure(entry)), limit);
    const [low, high] = this.#halved();
    const [nearer, further] = boxDistance(low.box, box) <= boxDistance(high.box, box) ? [low, high] : [high, low];
    return further.least(box, nearer.least(box, limit, measure), measure);
  }
}
