/** Scoring a screen and showing the result, again for each Shield that the player uses. */

import { explain, InputError } from "../runtime/index.mjs";
import { attemptFinished } from "./attempts.mjs";
import { mainButton } from "./controls.mjs";
import { html } from "./dom.mjs";
import { itemise } from "./itemise.mjs";
import { markDrawings, markTouches, wipeMarks } from "./marks.mjs";
import { levelReplay } from "./replay.mjs";
import { showVerdict } from "./verdict.mjs";

/** @import { Level, LevelVerdict } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Stroke } from "./ink.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Sheet } from "./sheet.mjs" */
/** @import { Table } from "./table.mjs" */

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Sheet} screen It lies on the board.
 * @param {Level} level
 * @param {Stroke[]} strokes
 * @param {Run} run
 * @returns {Promise<{verdict: LevelVerdict, shields: number} | null>} Null to try again.
 */
export async function judgeLevel(game, table, screen, level, strokes, run) {
  for (let shields = 0; ; shields++) {
    const replay = levelReplay(level.id, strokes, shields);
    let explanation;
    try {
      explanation = explain(level, replay);
    } catch (error) {
      if (error instanceof InputError) return refuse(game, table, error);
      throw error;
    }
    const { verdict, touched, sum } = explanation;
    if (!shields) attemptFinished(game, run, replay, verdict);
    wipeMarks(screen);
    markTouches(screen, level.items, touched);
    markDrawings(screen, explanation, level);
    const choice = await showVerdict(game, table, run, {
      replay,
      verdict,
      lines: itemise(game, level, explanation),
      isComplete: sum.every(({ mission, done }) => done === level.missions[mission].times),
      canUseShield: shields < run.shields && verdict.traps > 0 && !verdict.skull,
    });
    if (choice !== "shield") return choice === "again" ? null : { verdict, shields };
  }
}

/**
 * For a screen past the limits of a replay.
 * @param {Game} game
 * @param {Table} table
 * @param {InputError} error
 * @returns {Promise<null>}
 */
function refuse({ words }, table, error) {
  const cause = html("p", { lang: "en", dir: "ltr" }, error.reason);
  table.showPanel("verdict poor", html("h2", {}, words.node("player.too-much-ink")), cause);
  return new Promise((resolve) => table.offer(mainButton("again", words.text("player.again"), () => resolve(null))));
}
