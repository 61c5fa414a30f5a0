/** A special stage from the flick to its verdict. */

import { explain } from "../runtime/index.mjs";
import { aim } from "./aiming.mjs";
import { letStand } from "./attempts.mjs";
import { introduction, practiceNote } from "./briefing.mjs";
import { animate, html, styled } from "./dom.mjs";
import { flick, SLOWING } from "./flick.mjs";
import { icon } from "./icons.mjs";
import { lineList } from "./lines.mjs";
import { itemMark, markTouches } from "./marks.mjs";
import { stageReplay } from "./replay.mjs";
import { Table } from "./table.mjs";
import { showVerdict } from "./verdict.mjs";

/** @import { Explanation, Point, Stage, StageVerdict } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Progress } from "./progress.mjs" */
/** @import { Words } from "./words.mjs" */

const LONGEST_SLIDE_SECONDS = 2.5;
const RULES = { highest: "player.pays-highest", sum: "player.pays-sum" };

/**
 * Until the player lets a flick stand.
 * @param {Game} game
 * @param {Stage} stage
 * @param {HTMLImageElement} picture
 * @param {Progress} progress
 */
export async function playStage(game, stage, picture, progress) {
  const [{ words }, { run }] = [game, progress];
  const most = Math.max(...stage.areas.map(({ points = 0 }) => points));
  for (;;) {
    const table = new Table(game, stage, run, 0);
    table.board.plane.prepend(picture);
    const rules = lineList([
      { icon: "flick", tone: "special", text: words.node("player.flick") },
      { icon: "gain", tone: "good", text: words.node(RULES[stage.scoring]) },
      ...practiceNote(words, run),
    ]);
    table.showPanel("briefing", ...introduction(words, stage), rules);
    const token = styled(html("div", { class: "token" }, icon("reward")), { radius: stage.token_radius });
    const kept = progress.run.scored?.replay;
    const { replay, seconds } = kept ? { replay: kept, seconds: 0 } : await flickToken(words, table, stage, token);
    const explanation = explain(stage, replay);
    const { verdict, touched } = explanation;
    // Before the slide, which shows where the token will stop.
    letStand(game, progress, replay, verdict);
    await slide(table, stage, token, /** @type {Point} */ (replay.token), seconds);
    markTouches(table.board, stage.areas, touched);
    const report = { replay, verdict, lines: [outcome(words, stage, explanation)], isComplete: verdict.total >= most };
    if ((await showVerdict(game, table, run, report)) === "continue") return;
    progress.update({ scored: null });
  }
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Stage} stage
 * @param {HTMLElement} token
 */
async function flickToken(words, table, stage, token) {
  table.board.pin(token, stage.start).classList.add("ready");
  table.board.element.classList.add("aiming");
  const { rest, seconds } = flick(stage, await aim(words, table, stage));
  table.board.element.classList.remove("aiming");
  token.classList.remove("ready");
  return { replay: stageReplay(stage.id, rest), seconds };
}

/**
 * @param {Table} table
 * @param {Stage} stage
 * @param {HTMLElement} token
 * @param {Point} rest
 * @param {number} seconds
 */
async function slide(table, { board, start }, token, rest, seconds) {
  table.board.pin(token, rest);
  const frames = [start, rest].map(([x, y]) => ({
    left: `${(100 * x) / board.width}%`,
    top: `${(100 * y) / board.height}%`,
  }));
  await animate(token, frames, { duration: 1000 * Math.min(seconds, LONGEST_SLIDE_SECONDS), easing: SLOWING });
}

/**
 * @param {Words} words
 * @param {Stage} stage
 * @param {Explanation<StageVerdict>} explanation
 * @returns {Line}
 */
function outcome(words, { scoring }, { verdict, touched }) {
  if (verdict.off_board) return { icon: "cross", tone: "bad", text: words.node("player.off-board") };
  if (verdict.deadly) return { icon: "skull", tone: "bad", text: words.node("player.deadly") };
  if (!touched.length) return { icon: "missed", tone: "plain", text: words.node("player.no-area") };
  const about = touched.filter(({ points }) => points).map(({ id }) => itemMark(id));
  const tone = verdict.total < 0 ? "bad" : "good";
  return { icon: "gain", tone, text: words.node(RULES[scoring]), points: verdict.total, about };
}
