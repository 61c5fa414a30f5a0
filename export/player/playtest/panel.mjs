/** What the tester sees of their plays: how many are kept or waiting, what is in the way, and the file of them all. */

import { button, labelled, linkButton } from "../controls.mjs";
import { askFirst } from "../dialog.mjs";
import { html, setChildren } from "../dom.mjs";
import { icon } from "../icons.mjs";
import { linkTo } from "../place.mjs";
import { saveFile } from "../replay.mjs";
import { drop, isStored, keptPlays, onChange } from "./kept.mjs";
import { lastObstacle } from "./outbox.mjs";
import { release } from "./recording.mjs";
import { COLLECTOR, firstName, testerName } from "./tester.mjs";

/** @import { Child } from "../dom.mjs" */
/** @import { Game } from "../game.mjs" */
/** @import { Words } from "../words.mjs" */
/** @import { Play } from "./kept.mjs" */

const OBSTACLES = { "no-answer": "player.no-answer", "old-link": "player.old-link", "no-room": "player.no-room" };

/**
 * For the menu and the end page.
 * @param {Game} game
 */
export function playsPanel(game) {
  const { words } = game;
  const name = testerName();
  const status = html("div", { class: "status", role: "status" });
  const actions = {
    send: button("send", words.text("player.send-now"), () => release()),
    save: saveButton(words),
    forget: button("clear", words.text("player.forget-plays"), () => askToForget(game)),
  };
  const panel = html(
    "section",
    { class: "plays", "aria-label": words.text("player.playtest") },
    html(
      "div",
      { class: "facts-of-plays" },
      name && html("p", { class: "tester" }, icon("tester"), html("bdi", {}, name)),
      status,
    ),
    html(
      "div",
      { class: "choices" },
      ...Object.values(actions),
      linkButton("tester", words.text(name ? "player.next-tester" : "player.add-name"), linkTo({ tester: "new" })),
    ),
  );
  return following(game, panel, (plays) => {
    const waiting = plays.filter((play) => !play.refusal);
    // A play that is on its way needs no buttons.
    const isLingering = !COLLECTOR || Boolean(lastObstacle()) || plays.some((play) => play.heldFor || play.refusal);
    actions.send.hidden = !COLLECTOR || !isLingering || !waiting.length;
    actions.save.hidden = actions.forget.hidden = !isLingering || !plays.length;
    show(status, summary(words, waiting), ...troubles(words, plays));
  });
}

/**
 * For a verdict. It is hidden while all goes well.
 * @param {Game} game
 */
export function playsNote(game) {
  const { words } = game;
  const [status, save] = [html("div", { class: "status", role: "status" }), saveButton(words)];
  const note = html("div", { class: "plays-note" }, status);
  return following(game, note, (plays) => {
    const waiting = plays.filter((play) => !play.refusal);
    const warnings = troubles(words, plays);
    const isStalled = Boolean(lastObstacle()) && waiting.length > 0;
    note.hidden = !isStalled && !warnings.length;
    if (!warnings.length) save.remove();
    else if (!save.parentNode) note.append(save);
    show(status, isStalled && summary(words, waiting), ...warnings);
  });
}

/**
 * Keeps an element up to date, for as long as it is on the page.
 * @param {Game} game
 * @param {HTMLElement} element
 * @param {(plays: Play[]) => void} update
 */
function following({ signal }, element, update) {
  const watch = new AbortController();
  signal.addEventListener("abort", () => watch.abort(), { signal: watch.signal });
  update(keptPlays());
  onChange(() => (element.isConnected ? update(keptPlays()) : watch.abort()), watch.signal);
  return element;
}

/**
 * A screen reader says a status again whenever it is replaced, so the same words are left alone.
 * @param {HTMLElement} status
 * @param {Child[]} lines
 */
function show(status, ...lines) {
  const next = html("div", {}, ...lines);
  if (next.textContent !== status.textContent) setChildren(status, ...next.childNodes);
}

/**
 * @param {Words} words
 * @param {Play[]} waiting
 */
function summary(words, waiting) {
  if (!COLLECTOR) return html("p", {}, labelled(words.node("player.plays-kept"), waiting.length));
  if (!waiting.length) return html("p", {}, words.node("player.none-waiting"));
  const isHeld = waiting.every((play) => play.heldFor);
  const reason = isHeld ? "player.held" : lastObstacle() === "no-answer" && OBSTACLES["no-answer"];
  const count = labelled(words.node("player.plays-waiting"), waiting.length);
  return html("p", {}, count, " ", reason && html("small", {}, words.node(reason)));
}

/**
 * What the tester has to act on.
 * @param {Words} words
 * @param {Play[]} plays
 */
function troubles(words, plays) {
  const obstacle = plays.some((play) => !play.refusal) && lastObstacle();
  const causes = new Set(plays.flatMap((play) => play.refusal ?? []));
  const isAtRisk = plays.some((play) => !isStored(play) && (!COLLECTOR || obstacle || play.refusal));
  const lines = [
    obstacle && obstacle !== "no-answer" && [words.node(OBSTACLES[obstacle])],
    causes.size > 0 && [
      words.node("player.refused"),
      " ",
      html("small", { lang: "en", dir: "ltr" }, [...causes].slice(-1).join()),
    ],
    isAtRisk && [words.node("player.storage-full")],
  ];
  return lines.flatMap((line) => (line ? html("p", { class: "trouble" }, ...line) : []));
}

/** @param {Words} words */
function saveButton(words) {
  return button("download", words.text("player.save-plays"), () => {
    const plays = keptPlays().map(({ replay }) => ({ ...replay, tester: replay.tester ?? (firstName() || undefined) }));
    // Files from several testers then differ in name, though nothing that a tester typed is in it.
    saveFile(`plays-${plays.at(-1)?.play_id.slice(0, 8)}.json`, { format: "arkadia.plays", version: 1, plays });
  });
}

/** @param {Game} game */
function askToForget({ words, signal }) {
  const plays = keptPlays();
  const question = {
    heading: words.node("player.forget-question"),
    details: [html("p", {}, labelled(words.node("player.plays-kept"), plays.length))],
  };
  askFirst(
    { ...question, no: ["done", words.text("player.keep-plays")], yes: ["clear", words.text("player.forget-plays")] },
    signal,
    () => drop(plays),
  );
}
