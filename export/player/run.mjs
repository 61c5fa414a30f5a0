/** One player's way through some levels: the score, the tokens held, and what comes next. */

/** @import { LevelVerdict, Manifest } from "../runtime/index.mjs" */

/** @typedef {Manifest["worlds"][number]} World */

/**
 * Plain data, so that the browser's history can keep it.
 * @typedef {object} Run
 * @property {string[]} levels
 * @property {boolean} isWorld Otherwise it is practice, and may be tried again.
 * @property {number} played How many of the levels are over.
 * @property {number} turns Quarter turns clockwise, for the next level.
 * @property {number} shields
 * @property {string[]} penalties The tokens in force on the next level.
 * @property {number} goblins Special stages still to be played.
 * @property {{id: string, points: number}[]} earnings What each level and stage added.
 */

const PENALTIES = ["cyclops", "cramp", "switch", "claw", "vortex"];

/**
 * @param {string[]} levels
 * @param {boolean} isWorld
 * @returns {Run}
 */
export function newRun(levels, isWorld, turns = 0) {
  return { levels, isWorld, played: 0, turns, shields: 0, penalties: [], goblins: 0, earnings: [] };
}

/** @param {Run} run */
export function scoreOf(run) {
  return run.earnings.reduce((sum, { points }) => sum + points, 0);
}

/**
 * As on the table's track, a total below 0 leaves the score where it is.
 * @param {number} total
 */
export function pointsFor(total) {
  return Math.max(0, total);
}

/**
 * Pranks need an opponent, so every reward is a Shield.
 * @param {Run} run
 * @param {LevelVerdict} verdict
 * @param {number} shieldsUsed
 * @returns {Run}
 */
export function afterLevel(run, verdict, shieldsUsed) {
  return {
    ...run,
    played: run.played + 1,
    turns: (run.turns + 1) % 4,
    shields: run.shields - shieldsUsed + verdict.rewards,
    penalties: drawPenalties(verdict.penalties),
    goblins: verdict.goblins,
    earnings: [...run.earnings, { id: run.levels[run.played], points: pointsFor(verdict.total) }],
  };
}

/**
 * @param {Run} run
 * @param {string} id
 * @param {number} total
 * @returns {Run}
 */
export function afterStage(run, id, total) {
  return { ...run, goblins: run.goblins - 1, earnings: [...run.earnings, { id, points: pointsFor(total) }] };
}

/**
 * Never two of a kind.
 * @param {number} count
 */
function drawPenalties(count) {
  const pile = [...PENALTIES];
  return Array.from({ length: count }).flatMap(() => pile.splice(Math.floor(Math.random() * pile.length), 1));
}
