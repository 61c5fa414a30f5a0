/** Steps 7 and 9: gains, traps, skulls, cages and symbols. */

import { assertNever } from "./errors.mjs";
import { MEANINGS } from "./tables.mjs";

/** @import { Touch } from "../index.mjs" */
/** @import { Item, LevelIndex } from "./level-index.mjs" */
/** @import { ScoredStroke } from "./scored-stroke.mjs" */

/**
 * @param {LevelIndex} index
 * @param {ScoredStroke[]} drawings
 * @param {number} shields
 * @returns {Touch[]}
 */
export function scoreTouches({ level }, drawings, shields) {
  const adventures = new Map(level.adventures.map((adventure) => [adventure.family, adventure]));
  /** @type {Touch[]} */
  const touches = [];
  for (const [item, by] of drawingsByItem(drawings)) {
    const adventure = item.family === undefined ? undefined : adventures.get(item.family);
    const [id, effect, points] = [item.id, adventure?.effect ?? item.role, (adventure ?? item).points ?? 0];
    switch (effect) {
      case "gain":
        touches.push({ id, effect, points });
        break;
      case "trap":
        touches.push({ id, effect, points: -points * by.length });
        break;
      case "cage":
        touches.push({ id, effect, points: by.some((drawing) => opens(drawing, item)) ? points : 0 });
        break;
      case "skull":
      case "key":
      case "reward":
      case "penalty":
      case "goblin":
        touches.push({ id, effect, points: 0 });
        break;
      case "item":
      case "button":
      case "zone":
        break;
      default:
        assertNever(effect);
    }
  }
  const costliestFirst = touches.filter(({ effect }) => effect === "trap").sort((a, b) => a.points - b.points);
  for (const trap of costliestFirst.slice(0, shields)) trap.points = 0;
  return touches;
}

/**
 * Each touched item, with the drawings that count for it.
 * @param {ScoredStroke[]} drawings
 */
function drawingsByItem(drawings) {
  /** @type {Map<Item, ScoredStroke[]>} */
  const found = new Map();
  for (const drawing of drawings) {
    for (const item of drawing.touched) {
      const counts = drawing.valid || MEANINGS[item.role].countsInvalidInk;
      if (!counts) continue;
      if (!found.has(item)) found.set(item, []);
      found.get(item)?.push(drawing);
    }
  }
  return found;
}

/**
 * @param {ScoredStroke} drawing
 * @param {Item} cage
 */
function opens(drawing, cage) {
  return drawing.kind === "line" && drawing.touched.some(({ role, color }) => role === "key" && color === cage.color);
}
