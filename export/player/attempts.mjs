/** The one place that is told of every finished attempt: on a level or a stage, in a run or in practice. */

import { Best } from "./saved.mjs";

/** @import { Figures, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Run } from "./run.mjs" */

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
