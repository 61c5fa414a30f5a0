/** The order of play: each level, a special stage for each of its goblins, and the end. */

import { showEnd } from "./end.mjs";
import { showWaiting } from "./game.mjs";
import { playLevel } from "./level.mjs";
import { loadPicture } from "./pictures.mjs";
import { linkTo } from "./place.mjs";
import { afterLevel, afterStage, newRun } from "./run.mjs";
import { playStage } from "./stage.mjs";
import { chooseStage } from "./stage-choice.mjs";

/** @import { Level, Stage } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Run, World } from "./run.mjs" */

/**
 * A reload, or the browser's Back button, comes back to the level that was reached.
 * @param {Game} game
 * @param {World} world
 */
export async function playWorld(game, world) {
  /** @type {Run | undefined} */
  const kept = history.state?.run;
  let run = kept && String(kept.levels) === String(world.levels) ? kept : newRun(world.levels, true);
  for (;;) {
    await showEnd(game, world, await playRun(game, run));
    run = newRun(world.levels, true);
  }
}

/**
 * One level or stage, for practice.
 * @param {Game} game
 * @param {string} id
 * @param {number} turns
 */
export async function playBoard(game, id, turns) {
  const board = await game.bundle.level(id);
  if (board.format === "arkadia.stage") await playStage(game, board, await loadPicture(game, id), newRun([], false));
  else await playRun(game, newRun([id], false, turns));
  location.assign(linkTo());
}

/**
 * @param {Game} game
 * @param {Run} run
 */
async function playRun(game, run) {
  for (;;) {
    game.signal.throwIfAborted();
    if (run.isWorld) history.replaceState({ run }, "");
    if (run.goblins > 0 && game.bundle.manifest.stages.length) {
      const id = await chooseStage(game);
      const [stage, picture] = await load(game, id);
      run = afterStage(run, id, await playStage(game, /** @type {Stage} */ (stage), picture, run));
    } else if (run.played < run.levels.length) {
      const [level, picture] = await load(game, run.levels[run.played]);
      const next = run.levels[run.played + 1];
      // Fetched ahead. A failure is met again, and shown, when its turn comes.
      if (next) loadPicture(game, next).catch(() => {});
      const { verdict, shields } = await playLevel(game, /** @type {Level} */ (level), picture, run);
      run = afterLevel(run, verdict, shields);
    } else {
      return run;
    }
  }
}

/**
 * @param {Game} game
 * @param {string} id
 */
function load(game, id) {
  showWaiting();
  return Promise.all([game.bundle.level(id), loadPicture(game, id)]);
}
