/** The panel with a verdict's total and its lines, and what the player can do next. */

import { button, labelled, mainButton } from "./controls.mjs";
import { html, styled } from "./dom.mjs";
import { lineElement } from "./lines.mjs";
import { spotlight } from "./marks.mjs";
import { playsNote } from "./playtest/panel.mjs";
import { download } from "./replay.mjs";
import { pointsFor, scoreOf } from "./run.mjs";
import { playTune } from "./sound.mjs";

/** @import { Figures, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Table } from "./table.mjs" */

const HEADINGS = { great: "player.great", good: "player.good", poor: "player.poor" };

/**
 * @typedef {object} Report
 * @property {Replay} replay
 * @property {Figures & {total: number}} verdict
 * @property {Line[]} lines
 * @property {boolean} isComplete Whether it did all that was asked.
 * @property {boolean} [canUseShield]
 */

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Run} run
 * @param {Report} report
 * @returns {Promise<"continue" | "again" | "shield">} What the player chose.
 */
export function showVerdict(game, table, run, { replay, verdict, lines, isComplete, canUseShield }) {
  table.signal.throwIfAborted();
  const [{ words }, { total }] = [game, verdict];
  const mood = total <= 0 ? "poor" : isComplete ? "great" : "good";
  /** @type {Line[]} */
  const comfort = run.isWorld && total < 0 ? [{ icon: "gain", tone: "plain", text: words.node("player.no-loss") }] : [];
  const rows = [...lines, ...comfort, ...practiceSum(words, run, total)].map((line, order) =>
    styled(pointingLine(table, line), { order }),
  );
  const heading = html("h2", {}, words.node(HEADINGS[mood]));
  table.showPanel(
    `verdict ${mood}`,
    html("header", {}, heading, html("p", { class: "total" }, labelled(words.node("player.points"), total))),
    html("ul", { class: "lines" }, ...rows),
    playsNote(game),
  );
  table.showScore(total, replay.shields ?? 0);
  playTune(mood);
  return new Promise((resolve) => {
    const shield = button("shield", words.text("player.use-shield"), () => resolve("shield"));
    shield.classList.add("tempting");
    table.offer(
      button("download", words.text("player.download"), () => download(replay, verdict)),
      !run.isWorld && button("again", words.text("player.again"), () => resolve("again")),
      canUseShield && shield,
      mainButton("next", words.text("player.continue"), () => resolve("continue")),
    );
  });
}

/**
 * In practice, a goblin's stage adds to the level that won it.
 * @param {Game["words"]} words
 * @param {Run} run
 * @param {number} total
 * @returns {Line[]}
 */
function practiceSum(words, run, total) {
  if (run.isWorld || !run.earnings.length) return [];
  const points = scoreOf(run) + pointsFor(total);
  return [{ icon: "goblin", tone: "special", text: words.node("player.practice-sum"), points }];
}

/**
 * A line that, under the pointer or in focus, picks out its marks on the board.
 * @param {Table} table
 * @param {Line} line
 */
function pointingLine(table, line) {
  const element = lineElement(line);
  if (!line.about?.length) return element;
  element.tabIndex = 0;
  for (const name of ["pointermove", "focus"])
    element.addEventListener(name, () => spotlight(table.element, line.about));
  for (const name of ["pointerleave", "blur"]) element.addEventListener(name, () => spotlight(table.element));
  return element;
}
