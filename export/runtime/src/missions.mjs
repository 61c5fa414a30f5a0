/** Step 6: what each valid drawing fulfils. */

import { assign } from "./assignment.mjs";
import { assertNever } from "./errors.mjs";
import { familiesOf, kindAskedBy } from "./level-index.mjs";
import { endsOf } from "./path.mjs";

/** @import { Item, Mission, LevelIndex } from "./level-index.mjs" */
/** @import { ScoredStroke } from "./scored-stroke.mjs" */

/**
 * The drawings that are paid, each with the number of its mission and the items that it uses.
 * @param {LevelIndex} index
 * @param {ScoredStroke[]} drawings
 */
export function fulfilMissions(index, drawings) {
  const valid = drawings.filter((drawing) => drawing.valid);
  const loops = drawings.filter((drawing) => drawing.kind === "loop");
  const offers = index.level.missions.map((mission) => {
    const families = familiesOf(mission).map((family) => index.membersOf(family));
    return {
      times: mission.times,
      points: mission.points,
      ways: valid.map((drawing) => (drawing.kind === kindAskedBy(mission) ? ways(index, mission, drawing, loops) : [])),
      reusable: new Set(families.filter((members) => members.length === 1).flat()),
    };
  });
  return assign(offers, valid.length).map(({ drawing, offer, items }) => ({
    drawing: valid[drawing],
    mission: offer,
    items,
  }));
}

/**
 * @param {LevelIndex} index
 * @param {Mission} mission
 * @param {ScoredStroke} drawing
 * @param {ScoredStroke[]} loops
 * @returns {import("./assignment.mjs").Way<Item>[]}
 */
function ways(index, mission, drawing, loops) {
  const [family, to] = familiesOf(mission);
  const atEnds = () => endsOf(drawing.path).map((end) => index.lineEnds.at(end));
  switch (mission.type) {
    case "link": {
      const [first, last] = atEnds();
      const forwards = [among(first, family), among(last, to)];
      const backwards = [among(last, family), among(first, to)];
      const hasTwoItems = (/** @type {Item[][]} */ way) => new Set(way.flat()).size > 1;
      // Within one family, both directions ask for the same items.
      return (family === to ? [forwards] : [forwards, backwards]).filter(hasTwoItems);
    }
    case "move":
      return [[among(atEnds().flat(), family)]];
    case "ring":
      return [[ringed(drawing, index.membersOf(family), loops)]];
    case "mark":
      return [[among(drawing.touched, family)]];
    default:
      return assertNever(mission.type);
  }
}

/**
 * @param {Item[]} items
 * @param {string} family
 */
function among(items, family) {
  return items.filter((item) => item.family === family);
}

/**
 * @param {ScoredStroke} loop
 * @param {Item[]} targets
 * @param {ScoredStroke[]} loops
 */
function ringed(loop, targets, loops) {
  if (loops.some((other) => other !== loop && loop.outline.encloses(other.path[0]))) return [];
  const touched = new Set(loop.touched);
  const clear = targets.filter((item) => !touched.has(item));
  return clear.filter((item) => item.region.parts.every((part) => loop.outline.encloses(part.start)));
}
