/** What every page of the game is given. */

import { guardNewPage } from "./taps.mjs";

/** @import { Bundle } from "../runtime/index.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * All that a page has when the bundle could not be loaded.
 * @typedef {object} Visit
 * @property {Words} words
 * @property {AbortSignal} signal Aborts when the address or the language changes.
 * @property {string[]} languages
 * @property {(locale: string) => void} changeLanguage Shows the same step again in it.
 */

/**
 * `sitting` lasts until the address changes.
 * @typedef {Visit & {bundle: Bundle, sitting: {practice?: Run}}} Game
 */

const root = /** @type {HTMLElement} */ (document.getElementById("game"));
let shown = new AbortController();

/** Shows a spinner if the next page is slow to come. */
export function showWaiting() {
  root.setAttribute("aria-busy", "true");
}

/**
 * Replaces what is shown. The signal that it gives aborts when this page is replaced in turn.
 * @param {Visit} visit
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
