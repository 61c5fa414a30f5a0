/** Steps 4 and 5: ink that overlaps or branches, and screens that are void. */

import { BoxTree } from "./box-tree.mjs";
import { kindAskedBy } from "./level-index.mjs";
import { numberedPoints } from "./path.mjs";
import { KNOT } from "./scored-stroke.mjs";

/** @import { Kind, LevelVerdict } from "../index.mjs" */
/** @import { Mission } from "./level-index.mjs" */
/** @import { ScoredStroke } from "./scored-stroke.mjs" */

/**
 * @param {ScoredStroke} drawing
 * @param {number} pen
 */
export function findOwnFaults(drawing, pen) {
  if (runsIntoItself(drawing, pen)) drawing.addFault("overlap");
  if (drawing.tails.some((sample) => !drawing.outline.isNear(sample, 5 * pen))) drawing.addFault("tail");
}

/**
 * Whether the ink meets itself outside a knot. The first such pair ends the search, so a dense scribble is quick.
 * @param {ScoredStroke} drawing
 * @param {number} pen
 */
function runsIntoItself({ kind, samples }, pen) {
  const points = numberedPoints(samples);
  const tree = new BoxTree(points);
  /** @param {number} steps */
  const areApart = (steps) => (kind === "loop" ? Math.min(steps, samples.length - steps) : steps) > KNOT;
  return points.some((a) => tree.some(a, pen, (b) => areApart(Math.abs(a.number - b.number))));
}

/**
 * @param {ScoredStroke[]} drawings
 * @param {number} pen
 */
export function findCollisions(drawings, pen) {
  drawings.forEach((a, number) => {
    for (const b of drawings.slice(number + 1)) {
      // Two invalid drawings have nothing to lose, and two scribbles are the slowest pair to compare.
      if ((a.valid || b.valid) && a.ink.meets(b.ink, pen)) {
        a.addFault("collision");
        b.addFault("collision");
      }
    }
  });
}

/**
 * @param {ScoredStroke[]} drawings
 * @param {Mission[]} missions
 * @returns {LevelVerdict["void"]}
 */
export function whyVoid(drawings, missions) {
  /** @param {Kind} kind */
  const allowed = (kind) => missions.reduce((sum, each) => sum + (kindAskedBy(each) === kind ? each.times : 0), 0);
  /** @param {Kind} kind */
  const drawn = (kind) => drawings.filter((drawing) => drawing.kind === kind).length;
  const kinds = [...new Set(drawings.map((drawing) => drawing.kind))];
  if (kinds.some((kind) => allowed(kind) === 0)) return "wrong-kind";
  return kinds.some((kind) => drawn(kind) > allowed(kind)) ? "too-many" : null;
}
