/** The one place that is told of every finished attempt: on a level or a stage, in a run or in practice. */

import { versionOf } from "./run.mjs";
import { Best } from "./saved.mjs";

/** @import { Figures, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Progress } from "./progress.mjs" */
/** @import { Run } from "./run.mjs" */

/**
 * Saves an attempt before its verdict is shown, and again for each Shield that is spent on it.
 * @param {Game} game
 * @param {Progress} progress
 * @param {Replay} replay
 * @param {Figures & {total: number}} verdict
 */
export function letStand(game, progress, replay, verdict) {
  const [{ manifest }, { run }] = [game.bundle, progress];
  // Showing a verdict again changes nothing, and must not look to another tab as if this one had played on.
  if (run.scored && run.scored.replay.shields === replay.shields) return;
  progress.update({ drawing: null, scored: { replay, verdict, version: versionOf(manifest, replay.level) } });
  new Best(manifest, "board", [replay.level]).offer(verdict.total);
  if (!run.scored) attemptFinished(game, run, replay, verdict);
}

/**
 * Called once for each attempt, as it is handed in, so that a tab closed during the slide loses nothing. A verdict that
 * is shown again does not call it. Shields are chosen later, so the replay has none.
 * @param {Game} game
 * @param {Run} _run
 * @param {Replay} replay
 * @param {Figures & {total: number}} verdict
 */
export function attemptFinished(game, _run, replay, verdict) {
  new Best(game.bundle.manifest, "board", [replay.level]).offer(verdict.total);
}
