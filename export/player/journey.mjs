/** The order of play: each level, a special stage for each of its goblins, and the end. */

import { showEnd } from "./end.mjs";
import { showWaiting } from "./game.mjs";
import { playLevel } from "./level.mjs";
import { showNotice } from "./notice.mjs";
import { loadPicture } from "./pictures.mjs";
import { linkTo } from "./place.mjs";
import { releaseSettled } from "./playtest/recording.mjs";
import { practiceProgress, savedRun, worldProgress } from "./progress.mjs";
import { afterVerdict, fittedTo, newRun } from "./run.mjs";
import { markHistory } from "./saved.mjs";
import { playStage } from "./stage.mjs";
import { chooseStage } from "./stage-choice.mjs";

/** @import { Level, Stage } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Progress } from "./progress.mjs" */
/** @import { World } from "./run.mjs" */

/**
 * From where the world's saved run stands. Only one tab at a time plays it.
 * @param {Game} game
 * @param {World} world
 */
export async function playWorld(game, world) {
  const { signal } = game;
  for (let isTakingOver = false; ; isTakingOver = true) {
    const here = new AbortController();
    signal.addEventListener("abort", () => here.abort());
    await new Promise((resolve, reject) => {
      const overtaken = () => resolve(here.abort());
      const play = playHere({ ...game, signal: here.signal }, world, isTakingOver, overtaken);
      play.catch((error) => here.signal.aborted || reject(error));
    });
    await showNotice(game, "player.other-tab", [], ["play", "player.play-here"]);
  }
}

/**
 * @param {Game} game
 * @param {World} world
 * @param {boolean} isTakingOver
 * @param {() => void} overtaken
 */
async function playHere(game, world, isTakingOver, overtaken) {
  const { bundle, words } = game;
  const found = savedRun(world);
  // A finished run's end is shown again only by a reload, Back or Forward.
  const isWanted = found && found !== "damaged" && (!found.isOver || found.id === history.state?.runId);
  const kept = isWanted ? found : newRun(world.levels, true);
  const { run, isAffected } = fittedTo(bundle.manifest, world, kept);
  const progress = worldProgress(game, world, run, overtaken);
  if (isTakingOver && isWanted) progress.update({ takeovers: run.takeovers + 1 });
  if (isAffected) {
    const details = [words.node("player.points-stay"), run.isMixed && words.node("player.no-record")];
    await showNotice(game, "player.game-changed", details, ["next", "player.continue"]);
    progress.update({});
  }
  for (;;) {
    markHistory({ runId: progress.run.id });
    await playRun(game, progress);
    progress.update({ isOver: true });
    await showEnd(game, world, progress.run);
    progress.run = newRun(world.levels, true);
  }
}

/**
 * One level or stage, for practice.
 * @param {Game} game
 * @param {string} id
 * @param {number} turns
 */
export async function playBoard(game, id, turns) {
  const isStage = (await game.bundle.level(id)).format === "arkadia.stage";
  const fresh = isStage ? { ...newRun([], false), stage: id } : newRun([id], false, turns);
  await playRun(game, practiceProgress(game, fresh));
  location.assign(linkTo());
}

/**
 * @param {Game} game
 * @param {Progress} progress
 */
async function playRun(game, progress) {
  while (!progress.run.isOver) {
    releaseSettled(game);
    const { stage, goblins, levels, played } = progress.run;
    if (stage) {
      const [board, picture] = await load(game, stage);
      await playStage(game, /** @type {Stage} */ (board), picture, progress);
      progress.update(afterVerdict(progress.run));
    } else if (goblins > 0 && game.bundle.manifest.stages.length) {
      progress.update({ stage: await chooseStage(game) });
    } else if (played < levels.length) {
      const [level, picture] = await load(game, levels[played]);
      // Fetched ahead. A failure is met again, and shown, when its turn comes.
      if (levels[played + 1]) fetchBoard(game, levels[played + 1]).catch(() => {});
      await playLevel(game, /** @type {Level} */ (level), picture, progress);
      progress.update(afterVerdict(progress.run));
    } else {
      return;
    }
  }
}

/**
 * No clock runs until both have come.
 * @param {Game} game
 * @param {string} id
 */
function load(game, id) {
  showWaiting();
  return fetchBoard(game, id);
}

/**
 * @param {Game} game
 * @param {string} id
 */
function fetchBoard(game, id) {
  return Promise.all([game.bundle.level(id), loadPicture(game, id)]);
}
