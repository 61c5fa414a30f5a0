/** A board's thumbnail and title, as lists show it. */

import { html, setChildren } from "./dom.mjs";
import { icon } from "./icons.mjs";
import { thumbnail } from "./pictures.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Game } from "./game.mjs" */

/**
 * Fills the element at once, and adds the picture and the title when the board has been read.
 * @template {HTMLElement} E
 * @param {Game} game
 * @param {E} element
 * @param {string} id
 * @param {Child[]} tags Lie on the picture.
 */
export function asCard(game, element, id, ...tags) {
  const { bundle, words } = game;
  const [picture, title] = [html("span", { class: "card-picture" }), html("span", { class: "card-title" }, "\u00a0")];
  const fill = async () => {
    const board = await bundle.level(id);
    title.replaceChildren(words.node(board.text?.title, words.text(board.text?.label, id)));
    const isSecret = "memory" in board && board.memory;
    picture.classList.toggle("covered", isSecret);
    setChildren(picture, ...(isSecret ? [icon("memory"), words.node("player.memory")] : [thumbnail(game, id)]));
  };
  // A picture that does not come, as with no connection, would show the browser's sign for a broken one.
  picture.addEventListener("error", () => picture.replaceChildren(icon("missed")), { capture: true });
  // A broken board tells its cause when it is opened.
  fill().catch(() => {
    title.replaceChildren(id);
    picture.replaceChildren(icon("missed"));
  });
  element.classList.add("card");
  return setChildren(element, picture, title, html("span", { class: "card-tags" }, ...tags));
}
