/** A goblin's gift: the choice of a special stage. */

import { asCard } from "./card.mjs";
import { linkButton } from "./controls.mjs";
import { html } from "./dom.mjs";
import { showPage } from "./game.mjs";
import { icon } from "./icons.mjs";
import { linkTo } from "./place.mjs";
import { settingsButton } from "./settings.mjs";

/** @import { Game } from "./game.mjs" */

/**
 * @param {Game} game
 * @returns {Promise<string>} The stage's id.
 */
export function chooseStage(game) {
  const { bundle, words } = game;
  return new Promise((resolve) => {
    const cards = bundle.manifest.stages.map((id) => {
      const card = asCard(game, html("button", { type: "button" }), id);
      card.addEventListener("click", () => resolve(id));
      return html("li", {}, card);
    });
    const heading = html("h1", { tabindex: -1 }, words.node("player.choose-stage"));
    const home = linkButton("menu", words.text("player.menu"), linkTo());
    home.classList.add("icon-only", "home");
    const page = html(
      "div",
      { class: "page centred stage-choice" },
      settingsButton(game),
      home,
      html("span", { class: "medal" }, icon("goblin")),
      heading,
      html("ul", { class: "cards" }, ...cards),
    );
    showPage(game, page, words.text("player.stages"));
    heading.focus();
  });
}
