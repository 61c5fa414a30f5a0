/** Scoring a screen and showing the result, again for each Shield that the player uses. */

import { explain, InputError } from "../runtime/index.mjs";
import { letStand } from "./attempts.mjs";
import { mainButton } from "./controls.mjs";
import { html } from "./dom.mjs";
import { inEnglish } from "./failure.mjs";
import { itemise } from "./itemise.mjs";
import { markDrawings, markTouches, wipeMarks } from "./marks.mjs";
import { canUseShield } from "./run.mjs";
import { showVerdict } from "./verdict.mjs";

/** @import { Level, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Progress } from "./progress.mjs" */
/** @import { Sheet } from "./sheet.mjs" */
/** @import { Table } from "./table.mjs" */

/**
 * @typedef {object} HandedIn
 * @property {Sheet} screen
 * @property {Replay} replay
 * @property {Promise<void>} [sliding] Until the screen lies on the board. The attempt is saved without waiting for it.
 */

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Level} level
 * @param {HandedIn} handedIn
 * @param {Progress} progress
 * @returns {Promise<boolean>} False to try again.
 */
export async function judgeLevel(game, table, level, { screen, replay: first, sliding }, progress) {
  const { run } = progress;
  for (let shields = first.shields ?? 0; ; shields++) {
    const replay = { ...first, shields };
    let explanation;
    try {
      explanation = explain(level, replay);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      progress.update({ drawing: null });
      await sliding;
      return refuse(game, table, error);
    }
    const { verdict, touched, sum } = explanation;
    letStand(game, progress, replay, verdict);
    await sliding;
    wipeMarks(screen);
    markTouches(screen, level.items, touched);
    markDrawings(screen, explanation, level);
    const choice = await showVerdict(game, table, run, {
      replay,
      verdict,
      lines: itemise(game, level, explanation),
      isComplete: sum.every(({ mission, done }) => done === level.missions[mission].times),
      canUseShield: canUseShield(run, replay, verdict),
    });
    if (choice !== "shield") return choice === "continue";
  }
}

/**
 * For a screen past the limits of a replay.
 * @param {Game} game
 * @param {Table} table
 * @param {InputError} error
 * @returns {Promise<false>}
 */
function refuse({ words }, table, error) {
  const cause = inEnglish(words, error.reason);
  table.showPanel("verdict poor", html("h2", {}, words.node("player.too-much-ink")), cause);
  return new Promise((resolve) => table.offer(mainButton("again", words.text("player.again"), () => resolve(false))));
}
