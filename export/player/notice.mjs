/** A page that says one thing, and offers one way on. */

import { linkButton, mainButton } from "./controls.mjs";
import { html } from "./dom.mjs";
import { showPage } from "./game.mjs";
import { currentPlace, linkTo } from "./place.mjs";
import { settingsButton } from "./settings.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Visit } from "./game.mjs" */
/** @import { IconName } from "./icons.mjs" */

/**
 * @param {Visit} visit
 * @param {string} heading Its key.
 * @param {Child[]} details
 * @param {[IconName, string]} onward The main button's icon and key.
 * @returns {Promise<void>} Resolves when that is pressed.
 */
export function showNotice(visit, heading, details, [name, label]) {
  const { words } = visit;
  const { level, world } = currentPlace();
  return new Promise((resolve) => {
    const onward = mainButton(name, words.text(label), resolve);
    const menu = Boolean(level || world) && linkButton("menu", words.text("player.menu"), linkTo());
    const page = html(
      "section",
      { class: "notice", role: "alert" },
      html("h1", {}, words.node(heading)),
      ...details,
      html("div", { class: "choices" }, settingsButton(visit), menu, onward),
    );
    showPage(visit, page, words.text(heading));
    onward.focus();
  });
}
