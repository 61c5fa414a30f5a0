/** The page after a world's last level. */

import { Best } from "./best.mjs";
import { asCard } from "./card.mjs";
import { button, labelled, linkButton, number } from "./controls.mjs";
import { html, styled } from "./dom.mjs";
import { showPage } from "./game.mjs";
import { icon } from "./icons.mjs";
import { linkTo } from "./place.mjs";
import { playsPanel } from "./playtest/panel.mjs";
import { scoreOf } from "./run.mjs";
import { settingsButton } from "./settings.mjs";
import { playTune } from "./sound.mjs";

/** @import { Game } from "./game.mjs" */
/** @import { Run, World } from "./run.mjs" */

const CONFETTI = 36;

/**
 * @param {Game} game
 * @param {World} world
 * @param {Run} run
 * @returns {Promise<void>} Resolves if the player wants the same world again.
 */
export function showEnd(game, world, run) {
  const { bundle, words } = game;
  const { worlds, boards } = bundle.manifest;
  const [score, best] = [scoreOf(run), new Best(bundle.manifest, "world", world.levels)];
  const record =
    run.isRecord && score === best.score
      ? words.node("player.new-best")
      : labelled(words.node("player.best"), best.score);
  const next = worlds[worlds.indexOf(world) + 1];
  const cards = run.earnings
    .filter(({ id }) => Object.hasOwn(boards, id))
    .map(({ id, points }) => asCard(game, html("li"), id, html("span", { class: "tag earned" }, number(points, true))));
  return new Promise((resolve) => {
    const heading = html("h1", { tabindex: -1 }, words.node("player.world-done"));
    const page = html(
      "div",
      { class: "page centred end" },
      score > 0 && confetti(),
      settingsButton(game),
      html("span", { class: "medal" }, icon("boss")),
      html("p", { class: "world-name" }, words.node(world.name, world.id)),
      heading,
      html("p", { class: "final-score" }, labelled(words.node("player.score"), score)),
      best.score > 0 && html("p", { class: "tag best" }, icon("reward"), record),
      run.isMixed && html("p", {}, words.node("player.no-record")),
      html("ul", { class: "cards" }, ...cards),
      html(
        "div",
        { class: "choices" },
        linkButton("menu", words.text("player.menu"), linkTo(), !next),
        button("again", words.text("player.play-again"), resolve),
        next && linkButton("next", words.text("player.next-world"), linkTo({ world: next.id }), true),
      ),
      playsPanel(game),
    );
    showPage(game, page, words.text(world.name));
    heading.focus();
    if (score > 0) playTune("fanfare");
  });
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) =>
    styled(html("i"), { across: (piece + 0.5) / CONFETTI, hue: piece * 47, chance: Math.random() }),
  );
  return html("div", { class: "confetti" }, ...pieces);
}
