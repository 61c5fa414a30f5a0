/** The page for a bundle that can't be played. */

import { linkButton, mainButton } from "./controls.mjs";
import { html } from "./dom.mjs";
import { BUNDLE_FOLDER, showPage } from "./game.mjs";
import { currentPlace, linkTo } from "./place.mjs";

/** @import { Game } from "./game.mjs" */

/**
 * @param {Pick<Game, "words" | "signal">} game
 * @param {unknown} error
 */
export function showFailure(game, error) {
  const { words } = game;
  const { level, world } = currentPlace();
  const cause = (error instanceof Error ? error.message : String(error)).replaceAll(BUNDLE_FOLDER.href, "");
  const reload = mainButton("again", words.text("player.reload"), () => location.reload());
  const menu = Boolean(level || world) && linkButton("menu", words.text("player.menu"), linkTo());
  const page = html(
    "section",
    { class: "notice", role: "alert" },
    html("h1", {}, words.node("player.failed")),
    html("p", {}, html("code", { lang: "en", dir: "ltr" }, cause)),
    html("div", { class: "choices" }, menu, reload),
  );
  showPage(game, page, words.text("player.failed"));
  reload.focus();
}
