/** Why a sound drawing fulfils no mission. The runtime has judged it; this finds the reason with the same geometry. */

import { assertNever } from "../runtime/src/errors.mjs";
import { boxAround, distance } from "../runtime/src/geometry.mjs";
import { readKind } from "../runtime/src/kinds.mjs";
import { familiesOf, kindAskedBy, LevelIndex } from "../runtime/src/level-index.mjs";
import { endsOf, pathSegments } from "../runtime/src/path.mjs";
import { Edges } from "../runtime/src/shapes.mjs";
import { isMiss } from "./marks.mjs";

/** @import { Drawing, Level } from "../runtime/index.mjs" */
/** @import { Item, Mission } from "../runtime/src/level-index.mjs" */

/** The nearest misses come first. A drawing that misses several missions is told of the one that it came nearest to. */
export const MISSES = /** @type {const} */ ([
  "player.miss-taken",
  "player.miss-nested",
  "player.miss-grazed",
  "player.miss-part",
  "player.miss-ran-past",
  "player.miss-same-item",
  "player.miss-one-end",
  "player.open-ring",
  "player.miss-no-start",
  "player.miss-no-end",
  "player.miss-empty-ring",
  "player.miss-dot",
]);
/** @typedef {(typeof MISSES)[number]} Miss */

/** A line whose ends are closer than this share of its size was meant as a ring. */
const NEARLY_CLOSED = 0.5;

/**
 * @param {Level} level
 * @param {Drawing[]} drawings
 * @returns {Map<Drawing, Miss | undefined>}
 */
export function whyMissed(level, drawings) {
  const missed = drawings.filter(isMiss);
  if (!missed.length) return new Map();
  const index = new LevelIndex(level);
  const hasRings = level.missions.some((mission) => kindAskedBy(mission) === "loop");
  return new Map(
    missed.map((drawing) => {
      const asked = level.missions.filter((mission) => kindAskedBy(mission) === drawing.kind);
      const reasons = asked.map((mission) => missOf(index, mission, drawing, drawings));
      if (hasRings && isNearlyClosed(drawing)) reasons.push("player.open-ring");
      return [drawing, MISSES.find((miss) => reasons.includes(miss))];
    }),
  );
}

/** @param {Drawing} drawing */
function isNearlyClosed({ kind, ink }) {
  const { left, top, right, bottom } = boxAround(pathSegments(ink));
  return (
    kind === "line" && distance(ink[0], ink[ink.length - 1]) < NEARLY_CLOSED * Math.max(right - left, bottom - top)
  );
}

/**
 * @param {LevelIndex} index
 * @param {Mission} mission
 * @param {Drawing} drawing
 * @param {Drawing[]} drawings
 * @returns {Miss}
 */
function missOf(index, mission, drawing, drawings) {
  const touched = index.everything.touchedBy(new Edges([drawing.ink, drawing.closing].flatMap(pathSegments)));
  const [from, to] = familiesOf(mission);
  const [first, last] = endsOf(drawing.ink).map((end) => index.lineEnds.at(end));
  const atEnds = [...first, ...last];
  switch (mission.type) {
    case "link": {
      /** @type {(starts: Item[], goals: Item[]) => boolean} */
      const links = (starts, goals) =>
        among(starts, from).some((start) => among(goals, to).some((goal) => goal !== start));
      if (links(first, last) || links(last, first)) return "player.miss-taken";
      if (links(touched, touched)) return "player.miss-ran-past";
      if (among(first, from, to).some((item) => last.includes(item))) return "player.miss-same-item";
      return among(atEnds, from, to).length ? "player.miss-one-end" : "player.miss-no-end";
    }
    case "move":
      if (among(atEnds, from).length) return "player.miss-taken";
      return among(touched, from).length ? "player.miss-ran-past" : "player.miss-no-start";
    case "ring":
      return ringMiss(index, index.membersOf(from), touched, drawing, drawings);
    case "mark":
      return among(touched, from).length ? "player.miss-taken" : "player.miss-dot";
    default:
      return assertNever(mission.type);
  }
}

/**
 * @param {LevelIndex} index
 * @param {Item[]} targets
 * @param {Item[]} touched
 * @param {Drawing} ring
 * @param {Drawing[]} drawings
 * @returns {Miss}
 */
function ringMiss(index, targets, touched, ring, drawings) {
  const { outline } = readKind(index, ring.ink);
  if (drawings.some((other) => other !== ring && other.kind === "loop" && outline.encloses(other.ink[0]))) {
    return "player.miss-nested";
  }
  const clear = targets.filter((item) => !touched.includes(item));
  const partsInside = clear.map(({ region }) => region.parts.map((part) => outline.encloses(part.start)));
  if (partsInside.some((parts) => parts.every(Boolean))) return "player.miss-taken";
  if (clear.length < targets.length) return "player.miss-grazed";
  return partsInside.flat().some(Boolean) ? "player.miss-part" : "player.miss-empty-ring";
}

/**
 * @param {Item[]} items
 * @param {string[]} families
 */
function among(items, ...families) {
  return items.filter(({ family }) => family !== undefined && families.includes(family));
}
