/** The page for something that can't be loaded. It is tried again in place, with nothing lost. */

import { InputError } from "../runtime/index.mjs";
import { html } from "./dom.mjs";
import { MISSING, NO_CONNECTION } from "./fetching.mjs";
import { showNotice } from "./notice.mjs";

/** @import { Visit } from "./game.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @param {Visit} visit
 * @param {unknown} error
 * @returns {Promise<unknown>} Resolves when it is time to try again.
 */
export function showFailure(visit, error) {
  const { words, signal } = visit;
  const { file = "", reason = "" } = error instanceof InputError ? error : {};
  /** @type {Parameters<typeof showNotice>[3]} */
  const retry = ["again", "player.reload"];
  if (reason === NO_CONNECTION) {
    const advice = html("p", {}, words.node("player.offline-advice"));
    const isBack = new Promise((resolve) => addEventListener("online", resolve, { signal }));
    return Promise.race([showNotice(visit, "player.offline", [advice], retry), isBack]);
  }
  const cause = words.node(reason === MISSING ? "player.file-missing" : "player.file-damaged");
  const details = [
    file && html("p", {}, cause, " ", html("code", { dir: "ltr" }, file)),
    reason !== MISSING && inEnglish(words, error instanceof Error ? error.message : String(error)),
  ];
  return showNotice(visit, "player.failed", details, retry);
}

/**
 * A technical cause, folded away, for whoever made the game.
 * @param {Words} words
 * @param {string} cause
 */
export function inEnglish(words, cause) {
  const text = html("code", { lang: "en", dir: "ltr" }, cause);
  return html("details", {}, html("summary", {}, words.node("player.details")), text);
}
