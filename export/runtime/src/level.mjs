/** Scoring a level: the steps in order, and the total. */

import { scoreTouches } from "./adventures.mjs";
import { readKind } from "./kinds.mjs";
import { runThroughLasers } from "./lasers.mjs";
import { fulfilMissions } from "./missions.mjs";
import { pathsOf } from "./strokes.mjs";
import { MEANINGS } from "./tables.mjs";
import { findCollisions, findOwnFaults, whyVoid } from "./validity.mjs";

/** @import { Explanation, LevelVerdict, Touch } from "../index.mjs" */
/** @import { Item, Mission, Scene } from "./scene.mjs" */
/** @import { Trace } from "./trace.mjs" */

/**
 * @param {Scene} scene
 * @param {import("./strokes.mjs").Stroke[]} strokes
 * @param {number} shields
 * @returns {Explanation<LevelVerdict>}
 */
export function explainLevel(scene, strokes, shields) {
  const { missions } = scene.level;
  const traces = pathsOf(scene, strokes).map((path) => readKind(scene, path));
  for (const trace of traces) if (trace.kind === "line") runThroughLasers(scene, trace);
  const drawings = traces.filter((trace) => trace.kind !== "none");
  for (const drawing of drawings) findOwnFaults(drawing, scene.pen);
  findCollisions(drawings, scene.pen);
  const voided = whyVoid(drawings, missions);
  if (voided) for (const drawing of drawings) drawing.spoil("void");
  for (const drawing of drawings) drawing.touched = scene.everything.touchedBy(drawing.ink);
  const paid = fulfilMissions(scene, drawings);
  const touched = [
    ...laserTouches(traces),
    ...missionTouches(paid, missions),
    ...scoreTouches(scene, drawings, shields),
  ];
  return {
    verdict: verdictOf(traces, voided, touched),
    drawings: traces.map((trace) => {
      const { kind, valid, cut, path, closing, cutOff, faults } = trace;
      const mission = paid.find(({ drawing }) => drawing === trace)?.mission ?? null;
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
 * @param {Trace[]} traces
 * @returns {Touch[]}
 */
function laserTouches(traces) {
  const items = [...new Set(traces.flatMap((trace) => trace.lasers))];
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
 * @param {Trace[]} traces
 * @param {LevelVerdict["void"]} voided
 * @param {Touch[]} touched
 * @returns {LevelVerdict}
 */
function verdictOf(traces, voided, touched) {
  /** @param {Touch} touch */
  const fieldOf = ({ effect }) => (effect === "mission" ? "missions" : MEANINGS[effect].verdictField);
  /** @param {keyof LevelVerdict} field */
  const having = (field) => touched.filter((touch) => fieldOf(touch) === field);
  /** @param {keyof LevelVerdict} field */
  const pointsOf = (field) => having(field).reduce((sum, touch) => sum + Math.abs(touch.points), 0);
  const [missions, gains, cages, traps] = /** @type {const} */ (["missions", "gains", "cages", "traps"]).map(pointsOf);
  const skull = having("skull").length > 0;
  return {
    drawings: traces.map(({ kind, valid, cut }) => ({ kind, valid, cut })),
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
