/** Before the clock starts: what a level asks for, and what the player carries into it. */

import { button, mainButton } from "./controls.mjs";
import { announce, html } from "./dom.mjs";
import { adventureLine, lineElement, lineList, missionLine, tokenLine } from "./lines.mjs";

/** @import { Level } from "../runtime/index.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Table } from "./table.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Level} level
 * @param {Run} run
 * @param {Line[]} legend
 * @returns {Promise<void>} Resolves when the player starts.
 */
export function brief(words, table, level, run, legend) {
  /** @type {Line[]} */
  const memory = level.memory ? [{ icon: "memory", tone: "special", text: words.node("player.memory-rule") }] : [];
  /** @type {Line[]} */
  const resumed = run.drawing ? [{ icon: "pen", tone: "special", text: words.node("player.resumed") }] : [];
  const lines = lineList([
    ...resumed,
    ...memory,
    ...run.penalties.map((token) => tokenLine(words, token)),
    ...level.missions.map((mission) => missionLine(words, mission)),
    ...legend.filter(({ news }) => news),
    ...level.adventures.map((adventure) => adventureLine(words, adventure)),
    ...legend.filter(({ news }) => !news),
    ...(run.shields ? [tokenLine(words, "shield")] : []),
    ...practiceNote(words, run),
  ]);
  table.showPanel("briefing", ...introduction(words, level), lines);

  const hintLine = lineElement({ icon: "hint", tone: "special", text: words.node(level.text?.hint) });
  const hint = button("hint", words.text("player.hint"), () => {
    const isShown = !hintLine.isConnected;
    hint.setAttribute("aria-pressed", String(isShown));
    if (!isShown) return hintLine.remove();
    lines.prepend(hintLine);
    hintLine.scrollIntoView({ block: "nearest" });
    announce(words.text(level.text?.hint));
  });
  hint.setAttribute("aria-pressed", "false");
  const turn = button("turn", words.text("player.turn"), () => {
    table.turnTo((table.board.turns + 1) % 4);
    table.showTurning();
  });
  return new Promise((resolve) => {
    const start = mainButton("play", words.text("player.start"), resolve);
    table.offer(words.text(level.text?.hint) && hint, !run.isWorld && turn, start);
  });
}

/**
 * @param {Words} words
 * @param {Run} run
 * @returns {Line[]}
 */
export function practiceNote(words, { isWorld }) {
  return isWorld ? [] : [{ icon: "again", tone: "plain", text: words.node("player.about-practice") }];
}

/**
 * @param {Words} words
 * @param {Pick<Level, "id" | "text">} board
 */
export function introduction(words, { id, text }) {
  return [
    html("h2", {}, words.node(text?.title, id)),
    words.text(text?.brief) && html("p", { class: "brief" }, words.node(text?.brief)),
  ];
}
