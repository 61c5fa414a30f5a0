/** A level from start to verdict: the briefing, the study of a memory level, the drawing and the slide. */

import { kindAskedBy } from "../runtime/src/level-index.mjs";
import { brief } from "./briefing.mjs";
import { mainButton } from "./controls.mjs";
import { announce, html, styled } from "./dom.mjs";
import { draw } from "./drawing.mjs";
import { icon } from "./icons.mjs";
import { legend } from "./legend.mjs";
import { judgeLevel } from "./level-verdict.mjs";
import { lineList, missionLine, tokenLine } from "./lines.mjs";
import { Sheet } from "./sheet.mjs";
import { Table } from "./table.mjs";
import { Timer } from "./timer.mjs";

/** @import { Level } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * Until the player lets an attempt stand.
 * @param {Game} game
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Run} run
 */
export async function playLevel(game, level, picture, run) {
  let { turns } = run;
  for (;;) {
    const table = new Table(game, level, run, turns);
    if (run.played) table.showTurning();
    const { screen, strokes } = await attempt(game, table, level, picture, run);
    const outcome = await judgeLevel(game, table, screen, level, strokes, run);
    if (outcome) return outcome;
    turns = table.board.turns;
  }
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Run} run
 */
async function attempt(game, table, level, picture, run) {
  const { words } = game;
  const timer = new Timer(words, level.seconds);
  table.centre.append(timer.element);
  /** @param {Node | null} cover In place of the picture, which is then nowhere on the page. */
  const showBoard = (cover) => {
    table.board.element.querySelector(".prompt")?.remove();
    table.board.element.classList.toggle("covered", Boolean(cover));
    if (cover) {
      picture.remove();
      table.board.element.append(cover);
    } else {
      table.board.plane.prepend(picture);
    }
  };

  showBoard(level.memory ? prompt("memory", words.node("player.memory")) : null);
  const briefing = table.beginStep();
  table.answerTouches("player.start-first", briefing.signal);
  await brief(words, table, level, run, legend(game, level, picture, run));
  briefing.abort();

  const screen = new Sheet(level.board, "screen", table.board.turns);
  styled(screen.element, { pen: level.pen });
  const missions = level.missions.map((mission) => missionLine(words, mission));
  table.aside.append(lineList([...run.penalties.map((token) => tokenLine(words, token)), ...missions]));
  table.showScreen(screen);
  if (level.memory) {
    showBoard(null);
    await study(words, table, screen, timer);
    showBoard(prompt("hidden", words.node("player.hidden")));
    announce(words.text("player.hidden"));
  }

  const invitation = screen.element.appendChild(prompt("pen", words.node("player.draw-here")));
  screen.element.classList.toggle("vortex", run.penalties.includes("vortex"));
  const drawing = table.beginStep();
  table.answerTouches("player.not-the-board", drawing.signal);
  const asksForDots = level.missions.some((mission) => kindAskedBy(mission) === "dot");
  const strokes = await draw(words, table, screen, timer, asksForDots);
  drawing.abort();
  screen.element.classList.remove("vortex");
  invitation.remove();

  table.offer();
  if (timer.isOver) table.centre.append(html("p", { class: "time-up" }, words.node("player.time-up")));
  showBoard(null);
  await table.slideOver(screen);
  table.aside.replaceChildren();
  table.centre.replaceChildren();
  return { screen, strokes };
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Sheet} screen
 * @param {Timer} timer
 */
async function study(words, table, screen, timer) {
  const step = table.beginStep();
  const note = screen.element.appendChild(prompt("look", words.node("player.study")));
  screen.element.classList.add("waiting");
  announce(words.text("player.study"));
  table.answerTouches("player.study-first", step.signal, screen.element);
  await new Promise((resolve) => {
    const finish = () => resolve(step.abort());
    table.offer(mainButton("pen", words.text("player.draw-now"), finish));
    timer.run(step.signal, finish);
  });
  screen.element.classList.remove("waiting");
  note.remove();
}

/**
 * @param {IconName} name
 * @param {Node} text
 */
function prompt(name, text) {
  return html("p", { class: "prompt" }, icon(name), text);
}
