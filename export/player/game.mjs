/** What every page of the game is given. */

import { guardNewPage } from "./taps.mjs";

/** @import { Bundle } from "../runtime/index.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @typedef {object} Game
 * @property {Bundle} bundle
 * @property {Words} words
 * @property {AbortSignal} signal Aborts when the address changes.
 */

export const BUNDLE_FOLDER = new URL("../", import.meta.url);

const root = /** @type {HTMLElement} */ (document.getElementById("game"));
let shown = new AbortController();

/** Shows a spinner if the next page is slow to come. */
export function showWaiting() {
  root.setAttribute("aria-busy", "true");
}

/**
 * Replaces what is shown. The signal that it gives aborts when this page is replaced in turn.
 * @param {Pick<Game, "words" | "signal">} game
 * @param {HTMLElement} page
 * @param {string} title
 */
export function showPage({ words, signal }, page, title) {
  // A page that was still loading when the player went elsewhere.
  signal.throwIfAborted();
  shown.abort();
  shown = new AbortController();
  const mine = shown;
  signal.addEventListener("abort", () => mine.abort(), { signal: mine.signal });
  Object.assign(document.documentElement, { lang: words.locale, dir: words.direction });
  document.title = title || "Arkadia";
  root.removeAttribute("aria-busy");
  root.replaceChildren(page);
  guardNewPage();
  return mine.signal;
}
