/** The one place that is told of every finished attempt: on a level or a stage, in a run or in practice. */

import { Best } from "./best.mjs";
import { recordPlay, recordShields } from "./playtest/recording.mjs";
import { versionOf } from "./run.mjs";

/** @import { Figures, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Progress } from "./progress.mjs" */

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
  if (run.scored) recordShields(run, replay, verdict);
  else recordPlay(game, run, replay, verdict);
}
