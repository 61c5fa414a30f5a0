/** A world's way in from the menu: Play, or Resume beside starting again. */

import { button, labelled, linkButton } from "./controls.mjs";
import { askFirst } from "./dialog.mjs";
import { html, setChildren } from "./dom.mjs";
import { linkTo } from "./place.mjs";
import { forgetRun, savedRun } from "./progress.mjs";
import { afterVerdict, fittedTo, scoreOf } from "./run.mjs";
import { onSavedElsewhere } from "./saved.mjs";

/** @import { Game } from "./game.mjs" */
/** @import { Run, World } from "./run.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * It follows what other tabs do with the world.
 * @param {Game} game
 * @param {World} world
 * @param {string} nameId The id of the element with the world's name.
 */
export function wayIn(game, world, nameId) {
  const { bundle, words, signal } = game;
  const [element, address] = [html("div", { class: "way-in" }), linkTo({ world: world.id })];
  /** The run under way, with the verdict that it has not left. */
  const standing = () => {
    const found = savedRun(world);
    if (!found || found === "damaged" || found.isOver) return null;
    return afterVerdict(fittedTo(bundle.manifest, world, found).run);
  };
  const startAgain = () => {
    forgetRun(world);
    location.assign(address);
  };
  const restart = button("again", words.text("player.restart"), () => {
    const run = standing();
    if (run) askFirst(restartQuestion(words, run), signal, startAgain);
    else startAgain();
  });
  const [play, resume] = ["player.play-world", "player.resume"].map((key) =>
    linkButton("play", words.text(key), address, true),
  );
  for (const control of [play, resume, restart]) control.setAttribute("aria-describedby", nameId);
  const show = () => {
    const run = standing();
    const damage = savedRun(world) === "damaged" && html("p", { class: "warning" }, words.node("player.run-damaged"));
    element.classList.toggle("under-way", Boolean(run || damage));
    if (run) setChildren(element, html("p", { class: "so-far" }, ...soFar(words, run)), restart, resume);
    else setChildren(element, damage, play);
  };
  onSavedElsewhere(show, signal);
  show();
  return element;
}

/**
 * @param {Words} words
 * @param {Run} run
 */
function soFar(words, run) {
  const levels = labelled(words.node("player.levels-played"), run.played);
  levels.lastElementChild?.append(`/${run.levels.length}`);
  return [levels, " ", labelled(words.node("player.score"), scoreOf(run))];
}

/**
 * @param {Words} words
 * @param {Run} run
 * @returns {Parameters<typeof askFirst>[0]}
 */
function restartQuestion(words, run) {
  const losses = [
    ...soFar(words, run).filter((part) => part !== " "),
    run.shields > 0 && labelled(words.node("player.shields-held"), run.shields),
    run.goblins > 0 && labelled(words.node("player.stages"), run.goblins),
    Boolean(run.drawing?.strokes.length) && words.node("player.unfinished"),
  ];
  const list = html("ul", { class: "losses" }, ...losses.map((loss) => loss && html("li", { class: "tag" }, loss)));
  return {
    heading: words.node("player.restart-question"),
    details: [html("p", {}, words.node("player.restart-loses")), list],
    no: ["cross", words.text("player.keep-run")],
    yes: ["again", words.text("player.restart")],
  };
}
