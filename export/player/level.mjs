/** A level from start to verdict: the briefing, the study of a memory level, the drawing and the slide. */

import { kindAskedBy } from "../runtime/src/level-index.mjs";
import { brief } from "./briefing.mjs";
import { mainButton } from "./controls.mjs";
import { isDialogOpen } from "./dialog.mjs";
import { announce, html, styled } from "./dom.mjs";
import { draw } from "./drawing.mjs";
import { icon } from "./icons.mjs";
import { Ink } from "./ink.mjs";
import { legend } from "./legend.mjs";
import { judgeLevel } from "./level-verdict.mjs";
import { lineList, missionLine, tokenLine } from "./lines.mjs";
import { levelReplay } from "./replay.mjs";
import { versionOf } from "./run.mjs";
import { Sheet } from "./sheet.mjs";
import { Table } from "./table.mjs";
import { Timer } from "./timer.mjs";

/** @import { Level, Replay } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { HandedIn } from "./level-verdict.mjs" */
/** @import { Progress } from "./progress.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * From where the run stands on this level, until the player leaves the verdict of an attempt that stands.
 * @param {Game} game
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Progress} progress
 */
export async function playLevel(game, level, picture, progress) {
  for (;;) {
    const { run } = progress;
    const table = new Table(game, level, run, run.turns);
    const handedIn = run.scored
      ? layAgain(table, level, picture, run.scored.replay)
      : await attempt(game, table, level, picture, progress);
    if (await judgeLevel(game, table, level, handedIn, progress)) return;
    progress.update({ scored: null });
  }
}

/**
 * For a verdict that the player comes back to.
 * @param {Table} table
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Replay} replay
 * @returns {HandedIn}
 */
function layAgain(table, level, picture, replay) {
  const screen = blankScreen(table, level);
  table.board.plane.prepend(picture);
  table.lay(screen);
  return { screen, replay };
}

/**
 * @param {Table} table
 * @param {Level} level
 */
function blankScreen(table, level) {
  const screen = new Sheet(level.board, "screen", table.board.turns);
  styled(screen.element, { pen: level.pen });
  return screen;
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Progress} progress
 * @returns {Promise<HandedIn>}
 */
async function attempt(game, table, level, picture, progress) {
  const [{ words }, { run }] = [game, progress];
  const version = versionOf(game.bundle.manifest, level.id);
  const begun = run.drawing;
  const timer = new Timer(words, level.seconds, begun?.elapsed ?? 0);
  const ink = new Ink(level.board, begun?.strokes ?? []);
  let isStudying = begun?.isStudying ?? level.memory;
  if (run.played && !begun) table.showTurning();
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
  if (!run.isWorld) progress.follow(() => ({ turns: table.board.turns }), briefing.signal);
  // After a change of language the dialog is still open, and holds the clock until the player is ready.
  if (!begun || !isDialogOpen()) await brief(words, table, level, run, legend(game, level, picture, run));
  briefing.abort();

  const underWay = table.beginStep();
  progress.follow(
    () => ({ drawing: { version, isStudying, elapsed: timer.elapsed, strokes: ink.strokes } }),
    underWay.signal,
  );
  const screen = blankScreen(table, level);
  const missions = level.missions.map((mission) => missionLine(words, mission));
  table.aside.append(lineList([...run.penalties.map((token) => tokenLine(words, token)), ...missions]));
  table.showScreen(screen);
  if (isStudying) {
    showBoard(null);
    await study(words, table, screen, timer);
    isStudying = false;
    timer.rewind();
  }
  if (level.memory) {
    showBoard(prompt("hidden", words.node("player.hidden")));
    announce(words.text("player.hidden"));
  }

  const invitation = screen.element.appendChild(prompt("pen", words.node("player.draw-here")));
  screen.element.classList.toggle("vortex", run.penalties.includes("vortex"));
  const drawing = table.beginStep();
  table.answerTouches("player.not-the-board", drawing.signal);
  const asksForDots = level.missions.some((mission) => kindAskedBy(mission) === "dot");
  const strokes = await draw(words, table, screen, timer, ink, asksForDots);
  drawing.abort();
  underWay.abort();
  screen.element.classList.remove("vortex");
  invitation.remove();

  table.offer();
  if (timer.isOver) table.centre.append(html("p", { class: "time-up" }, words.node("player.time-up")));
  showBoard(null);
  const sliding = table.slideOver(screen).then(() => {
    table.aside.replaceChildren();
    table.centre.replaceChildren();
  });
  return { screen, replay: levelReplay(level.id, strokes, 0), sliding };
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
