/** The menu: every world with its levels, the special stages, and the settings. */

import { Best } from "./best.mjs";
import { asCard } from "./card.mjs";
import { labelled } from "./controls.mjs";
import { html, styled } from "./dom.mjs";
import { showPage } from "./game.mjs";
import { icon } from "./icons.mjs";
import { linkTo } from "./place.mjs";
import { playsPanel } from "./playtest/panel.mjs";
import { wayIn } from "./resume.mjs";
import { isLasting } from "./saved.mjs";
import { languageList, soundSwitch } from "./settings.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Place } from "./place.mjs" */
/** @import { World } from "./run.mjs" */

/** By the worlds' numbers, round and round. */
const HUES = [45, 130, 195, 35, 165, 8, 215, 290];
const STAGES_HUE = 325;

/**
 * @param {Game} game
 * @param {Place} cameFrom Its link gets the focus.
 * @param {boolean} isLost Whether the address named something that the bundle lacks.
 */
export function showMenu(game, cameFrom, isLost) {
  const { words } = game;
  const { title, worlds, stages } = game.bundle.manifest;
  const [languages, sound] = [languageList(game), soundSwitch(game)];
  sound.classList.add("icon-only");
  const stageHeading = [html("span", { class: "emblem" }, icon("goblin")), html("h2", {}, words.node("player.stages"))];
  const page = html(
    "div",
    { class: "page menu" },
    html("header", {}, html("h1", {}, words.node(title, "Arkadia")), languages, sound),
    howToPlay(game),
    playsPanel(game),
    !isLasting() && html("p", { class: "warning" }, words.node("player.not-lasting")),
    isLost && html("p", { class: "warning", role: "alert" }, words.node("player.not-found")),
    !worlds.length && !stages.length && html("p", { class: "warning" }, words.node("player.no-levels")),
    ...worlds.map((world) => worldShelf(game, world)),
    stages.length > 0 &&
      shelf(
        game,
        STAGES_HUE,
        stageHeading,
        stages.map((id) => boardLink(game, id)),
      ),
  );
  const hadLanguageFocus = document.activeElement?.matches("select");
  showPage(game, page, words.text(title));
  const { level, world } = cameFrom;
  const lastLink = (level || world) && linkTo(level ? { level } : { world });
  if (hadLanguageFocus) languages.control?.focus();
  else if (!isLost) [...page.querySelectorAll("a")].find((link) => link.hash === lastLink)?.focus();
}

/** @param {Game} game */
function howToPlay({ words }) {
  return html(
    "ol",
    { class: "how" },
    html("li", {}, icon("look"), words.node("player.how-look")),
    html("li", {}, icon("pen"), words.node("player.how-draw")),
    html("li", {}, icon("slide"), words.node("player.how-score")),
  );
}

/**
 * @param {Game} game
 * @param {World} world
 */
function worldShelf(game, world) {
  const { bundle, words } = game;
  const name = html("h2", { id: `world-${world.id}` }, words.node(world.name, world.id));
  const play = wayIn(game, world, name.id);
  const emblem = html("span", { class: "emblem" }, world.number ? String(world.number) : icon("pen"));
  const heading = [emblem, name, bestTag(game, new Best(bundle.manifest, "world", world.levels)), play];
  const cards = world.levels.map((id) => boardLink(game, id, id === world.boss));
  return shelf(game, HUES[world.number % HUES.length], heading, cards);
}

/**
 * @param {Game} game
 * @param {number} hue
 * @param {Child[]} heading
 * @param {HTMLElement[]} cards
 */
function shelf({ words }, hue, heading, cards) {
  const list = html("ul", { class: "cards" }, ...cards.map((card) => html("li", {}, card)));
  const caption = html("p", { class: "caption" }, words.node("player.practice-cards"));
  return styled(html("section", { class: "shelf" }, html("header", {}, ...heading), caption, list), { hue });
}

/**
 * @param {Game} game
 * @param {string} id
 */
function boardLink(game, id, isBoss = false) {
  const boss = isBoss && html("span", { class: "tag boss" }, icon("boss"), game.words.node("player.boss"));
  const best = bestTag(game, new Best(game.bundle.manifest, "board", [id]));
  return asCard(game, html("a", { href: linkTo({ level: id }) }), id, boss, best);
}

/**
 * @param {Game} game
 * @param {Best} best
 */
function bestTag({ words }, { score }) {
  return score > 0 && html("span", { class: "tag best" }, icon("reward"), labelled(words.node("player.best"), score));
}
