/** Questions that lie over the page. They hide the board and stop the clock. */

import { button, mainButton } from "./controls.mjs";
import { html } from "./dom.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { IconName } from "./icons.mjs" */

/** Sent to the document when a dialog opens or closes. */
export const DIALOG_CHANGE = "dialogchange";

export function isDialogOpen() {
  return Boolean(document.querySelector("dialog[open]"));
}

/**
 * Esc and a change of address close it too.
 * @param {Child[]} content Its heading has the id `dialog-title`.
 */
export function openDialog(...content) {
  const dialog = html("dialog", { class: "notice", "aria-labelledby": "dialog-title" }, ...content);
  const close = () => dialog.close();
  // The page's shortcuts are not for now.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    dialog.remove();
    removeEventListener("hashchange", close);
    document.dispatchEvent(new Event(DIALOG_CHANGE));
  });
  addEventListener("hashchange", close);
  document.body.appendChild(dialog).showModal();
  document.dispatchEvent(new Event(DIALOG_CHANGE));
  return dialog;
}

/**
 * Asks before something that can't be taken back. The answer that loses nothing is the main one.
 * @param {object} question
 * @param {Node} question.heading
 * @param {Child[]} [question.details]
 * @param {[IconName, string]} question.no
 * @param {[IconName, string]} question.yes
 * @param {AbortSignal} signal Withdraws the question.
 * @param {() => void} goAhead
 */
export function askFirst({ heading, details = [], no, yes }, signal, goAhead) {
  const close = () => dialog.close();
  const agree = button(...yes, () => {
    close();
    goAhead();
  });
  const refuse = mainButton(...no, close);
  const choices = html("div", { class: "choices" }, agree, refuse);
  const dialog = openDialog(html("h1", { id: "dialog-title" }, heading), ...details, choices);
  signal.addEventListener("abort", close);
  refuse.focus();
}
