/** One player's way through some levels: the score, the tokens held, and what comes next. */

/** @import { Manifest, Replay } from "../runtime/index.mjs" */
/** @import { Stroke } from "./ink.mjs" */

/** @typedef {Manifest["worlds"][number]} World */

/**
 * An attempt whose clock has started.
 * @typedef {object} Drawing
 * @property {string} version Of its level.
 * @property {boolean} isStudying Whether a memory level is still shown.
 * @property {number} elapsed Milliseconds of the study, or of the drawing.
 * @property {Stroke[]} strokes
 */

/**
 * An attempt that stands, and whose verdict the player has not left.
 * @typedef {object} Scored
 * @property {string} version Of its level or stage.
 * @property {Replay} replay With the Shields spent so far.
 * @property {{total: number, rewards?: number, penalties?: number, goblins?: number}} verdict
 */

/**
 * Plain data, so that the browser can keep it.
 * @typedef {object} Run
 * @property {number} id
 * @property {string[]} levels
 * @property {boolean} isWorld Otherwise it is practice, and may be tried again.
 * @property {number} played How many of the levels are over.
 * @property {number} turns Quarter turns clockwise, for the next level.
 * @property {number} shields
 * @property {string[]} penalties The tokens in force on the next level.
 * @property {number} goblins Special stages still to be played.
 * @property {{id: string, points: number, version: string}[]} earnings What each level and stage added.
 * @property {string | null} stage The special stage that is being played.
 * @property {Drawing | null} drawing
 * @property {Scored | null} scored
 * @property {boolean} isMixed Whether it scored a level that has changed since.
 * @property {boolean} isRecord Whether it set the world's best score.
 * @property {boolean} isOver Whether its end has been shown.
 * @property {number} takeovers Raised by a tab that takes the run over, so that the others notice.
 */

const PENALTIES = ["cyclops", "cramp", "switch", "claw", "vortex"];

/**
 * @param {string[]} levels
 * @param {boolean} isWorld
 * @returns {Run}
 */
export function newRun(levels, isWorld, turns = 0) {
  return {
    ...{ id: Math.random(), levels, isWorld, played: 0, turns, shields: 0, penalties: [], goblins: 0, earnings: [] },
    ...{ stage: null, drawing: null, scored: null, isMixed: false, isRecord: false, isOver: false, takeovers: 0 },
  };
}

/**
 * @param {Run} run
 * @param {Replay} replay With the Shields spent so far.
 * @param {{traps?: number, skull?: boolean}} verdict
 */
export function canUseShield(run, { shields = 0 }, { traps = 0, skull }) {
  return shields < run.shields && traps > 0 && !skull;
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
 * The run once its verdict is left, if it has one. Pranks need an opponent, so every reward is a Shield.
 * @param {Run} run
 * @returns {Run}
 */
export function afterVerdict(run) {
  if (!run.scored) return run;
  const { replay, verdict, version } = run.scored;
  const earnings = [...run.earnings, { id: replay.level, points: pointsFor(verdict.total), version }];
  if (run.stage) return { ...run, earnings, scored: null, stage: null, goblins: Math.max(0, run.goblins - 1) };
  return {
    ...run,
    earnings,
    scored: null,
    played: run.played + 1,
    turns: (run.turns + 1) % 4,
    shields: run.shields - (replay.shields ?? 0) + (verdict.rewards ?? 0),
    penalties: drawPenalties(verdict.penalties ?? 0),
    goblins: verdict.goblins ?? 0,
  };
}

/**
 * It changes with all that bears on a board's verdicts, and is undefined for a board that the bundle lacks.
 * @param {Manifest} manifest
 * @param {string} id
 */
export function versionOf({ boards, files }, id) {
  return boards[id]?.fingerprint ?? files[boards[id]?.file];
}

/**
 * A saved run, for the world as it is exported now. What was scored stands, and the world's other levels follow.
 * @param {Manifest} manifest
 * @param {World} world
 * @param {Run} saved
 * @returns {{run: Run, isAffected: boolean}} It is affected if something that the player did belongs to an old version.
 */
export function fittedTo(manifest, world, saved) {
  if (saved.isOver) return { run: saved, isAffected: false };
  const boards = [...world.levels, ...manifest.stages];
  const isOld = (/** @type {string} */ id, /** @type {string} */ version) =>
    !boards.includes(id) || version !== versionOf(manifest, id);
  const isSettled = Boolean(saved.scored && isOld(saved.scored.replay.level, saved.scored.version));
  const run = isSettled ? afterVerdict(saved) : saved;
  const [over, next] = [run.levels.slice(0, run.played), run.levels[run.played]];
  const isWiped = Boolean(run.drawing && isOld(next, run.drawing.version));
  const begun = (run.drawing && !isWiped) || (run.scored && !run.stage) ? [next] : [];
  const isMixed = run.earnings.some(({ id, version }) => over.includes(id) && isOld(id, version));
  return {
    run: {
      ...run,
      levels: [...new Set([...over, ...begun, ...world.levels])],
      drawing: isWiped ? null : run.drawing,
      stage: run.stage && manifest.stages.includes(run.stage) ? run.stage : null,
      isMixed,
    },
    isAffected: isSettled || isWiped || (isMixed && !saved.isMixed),
  };
}

/**
 * Never two of a kind.
 * @param {number} count
 */
function drawPenalties(count) {
  const pile = [...PENALTIES];
  return Array.from({ length: count }).flatMap(() => pile.splice(Math.floor(Math.random() * pile.length), 1));
}
