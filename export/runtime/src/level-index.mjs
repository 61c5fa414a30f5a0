/** A level arranged for quick questions about what ink touches. */

import { BoxTree } from "./box-tree.mjs";
import { segment } from "./geometry.mjs";
import { Region } from "./shapes.mjs";
import { MEANINGS, MISSION_TYPES } from "./tables.mjs";

/** @import { Level, Point } from "../index.mjs" */
/** @import { Box } from "./geometry.mjs" */
/** @import { Edges } from "./shapes.mjs" */

/** @typedef {Level["missions"][number]} Mission */
/** @typedef {Box & Omit<Level["items"][number], "shape"> & {number: number, region: Region}} Item */

/**
 * The families that a mission names: `from` and `to`, or just one.
 * @param {Mission} mission
 */
export function familiesOf(mission) {
  return MISSION_TYPES[mission.type].familyFields.map((field) => mission[field] ?? "");
}

/** @param {Mission} mission */
export function kindAskedBy({ type }) {
  return MISSION_TYPES[type].drawing;
}

/** Items with a spatial index. Queries return them in the level's order. */
class ItemSet {
  #tree;
  #reach;

  /**
   * @param {Item[]} items
   * @param {number} reach
   */
  constructor(items, reach) {
    this.#tree = new BoxTree(items);
    this.#reach = reach;
  }

  /**
   * @param {Box} box
   * @param {(item: Item) => boolean} test
   */
  #matching(box, test) {
    const found = this.#tree.near(box, this.#reach).filter(test);
    return found.sort((a, b) => a.number - b.number);
  }

  /**
   * The items that ink at this one point touches.
   * @param {Point} point
   */
  at(point) {
    return this.#matching(segment(point), (item) => item.region.isNear(point, this.#reach));
  }

  /**
   * The items whose edge ink at this point touches. Ink that moves in steps of its radius enters no item unseen.
   * @param {Point} point
   * @param {Set<Item>} known These are left out.
   */
  edgesAt(point, known) {
    return this.#matching(segment(point), (item) => !known.has(item) && item.region.edge.isNear(point, this.#reach));
  }

  /** @param {Edges} ink */
  touchedBy(ink) {
    return this.#matching(ink.box, (item) => item.region.meets(ink, this.#reach));
  }

  /**
   * The distance to the nearest item, which is 0 inside one.
   * @param {Point} point
   */
  distanceTo(point) {
    return this.#tree.least(segment(point), Infinity, (item) => item.region.distanceTo(point, Infinity));
  }
}

export class LevelIndex {
  /** @type {Map<string | undefined, Item[]>} */
  #members = new Map();

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.pen = level.pen;
    this.radius = level.pen / 2;
    /** @type {Item[]} */
    const items = level.items.map(({ id, role, family, color, points, shape }, number) => {
      const region = new Region(shape);
      const ownFamily = MEANINGS[role].hasFamily ? family : undefined;
      return { ...region.box, number, id, role, family: ownFamily, color, points, region };
    });
    for (const item of items) {
      if (!this.#members.has(item.family)) this.#members.set(item.family, []);
      this.#members.get(item.family)?.push(item);
    }
    const lines = level.missions.filter((mission) => kindAskedBy(mission) === "line").map(familiesOf);
    const setOf = (/** @type {Item[]} */ some) => new ItemSet([...new Set(some)], this.radius);
    this.everything = setOf(items);
    this.lasers = setOf(items.filter(({ role }) => MEANINGS[role].isLaser));
    this.starts = setOf(lines.flatMap(([from]) => this.membersOf(from)));
    this.lineEnds = setOf(lines.flat().flatMap((family) => this.membersOf(family)));
  }

  /** @param {string} family */
  membersOf(family) {
    return this.#members.get(family) ?? [];
  }
}
