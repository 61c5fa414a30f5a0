/** Scoring a level: the steps in order, and the total. */

import { scoreTouches } from "./adventures.mjs";
import { readKind } from "./kinds.mjs";
import { runThroughLasers } from "./lasers.mjs";
import { fulfilMissions } from "./missions.mjs";
import { pathsOf } from "./strokes.mjs";
import { MEANINGS } from "./tables.mjs";
import { findCollisions, findOwnFaults, whyVoid } from "./validity.mjs";

/** @import { Explanation, LevelVerdict, Touch } from "../index.mjs" */
/** @import { Item, Mission, LevelIndex } from "./level-index.mjs" */
/** @import { ScoredStroke } from "./scored-stroke.mjs" */

/**
 * @param {LevelIndex} index
 * @param {import("./strokes.mjs").Stroke[]} strokes
 * @param {number} shields
 * @returns {Explanation<LevelVerdict>}
 */
export function explainLevel(index, strokes, shields) {
  const { missions } = index.level;
  const screen = pathsOf(index, strokes).map((path) => readKind(index, path));
  for (const stroke of screen) if (stroke.kind === "line") runThroughLasers(index, stroke);
  const drawings = screen.filter((stroke) => stroke.kind !== "none");
  for (const drawing of drawings) findOwnFaults(drawing, index.pen);
  findCollisions(drawings, index.pen);
  const voided = whyVoid(drawings, missions);
  if (voided) for (const drawing of drawings) drawing.addFault("void");
  for (const drawing of drawings) drawing.touched = index.everything.touchedBy(drawing.ink);
  const paid = fulfilMissions(index, drawings);
  const touched = [
    ...laserTouches(screen),
    ...missionTouches(paid, missions),
    ...scoreTouches(index, drawings, shields),
  ];
  return {
    verdict: verdictOf(screen, voided, touched),
    drawings: screen.map((stroke) => {
      const { kind, valid, cut, path, closing, cutOff, faults } = stroke;
      const mission = paid.find(({ drawing }) => drawing === stroke)?.mission ?? null;
      return { kind, valid, cut, ink: path, closing, cutOff, faults, mission };
    }),
    touched,
    sum: missions.map(({ points }, mission) => {
      const done = paid.filter((each) => each.mission === mission).length;
      return { mission, done, points: done * points };
    }),
  };
}

/**
 * @param {ScoredStroke[]} screen
 * @returns {Touch[]}
 */
function laserTouches(screen) {
  const items = [...new Set(screen.flatMap((stroke) => stroke.lasers))];
  return items.map(({ id, role }) => ({ id, effect: role === "zone" ? "zone" : "button", points: 0 }));
}

/**
 * @param {{mission: number, items: Item[]}[]} paid
 * @param {Mission[]} missions
 * @returns {Touch[]}
 */
function missionTouches(paid, missions) {
  /** @type {Map<Item, number>} */
  const earned = new Map();
  for (const { mission, items } of paid) {
    for (const item of items) {
      earned.set(item, (earned.get(item) ?? 0) + (item === items.at(-1) ? missions[mission].points : 0));
    }
  }
  return [...earned].map(([{ id }, points]) => ({ id, effect: "mission", points }));
}

/**
 * @param {ScoredStroke[]} screen
 * @param {LevelVerdict["void"]} voided
 * @param {Touch[]} touched
 * @returns {LevelVerdict}
 */
function verdictOf(screen, voided, touched) {
  /** @param {Touch} touch */
  const fieldOf = ({ effect }) => (effect === "mission" ? "missions" : MEANINGS[effect].verdictField);
  /** @param {keyof LevelVerdict} field */
  const having = (field) => touched.filter((touch) => fieldOf(touch) === field);
  /** @param {keyof LevelVerdict} field */
  const pointsOf = (field) => having(field).reduce((sum, touch) => sum + Math.abs(touch.points), 0);
  const [missions, gains, cages, traps] = /** @type {const} */ (["missions", "gains", "cages", "traps"]).map(pointsOf);
  const skull = having("skull").length > 0;
  return {
    drawings: screen.map(({ kind, valid, cut }) => ({ kind, valid, cut })),
    void: voided,
    missions,
    gains,
    cages,
    traps,
    skull,
    total: skull ? 0 : missions + gains + cages - traps,
    rewards: having("rewards").length,
    penalties: having("penalties").length,
    goblins: having("goblins").length,
  };
}
