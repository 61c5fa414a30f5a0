/** Language and sound, which can be changed on every page. */

import { button, mainButton } from "./controls.mjs";
import { openDialog } from "./dialog.mjs";
import { html, setChildren } from "./dom.mjs";
import { icon } from "./icons.mjs";
import { isSoundOn, setSound } from "./sound.mjs";
import { ownName } from "./words.mjs";

/** @import { Visit } from "./game.mjs" */

/** @param {Visit} visit */
export function languageList({ words, languages, changeLanguage }) {
  const options = languages.map((locale) =>
    html("option", { value: locale, lang: locale, selected: locale === words.locale }, ownName(locale)),
  );
  const list = html("select", { "aria-label": words.text("player.language") }, ...options);
  list.addEventListener("change", () => changeLanguage(list.value));
  return html("label", { class: "button language" }, icon("language"), list);
}

/** @param {Visit} visit */
export function soundSwitch({ words }) {
  const show = () => {
    element.setAttribute("aria-pressed", String(isSoundOn()));
    element.firstChild?.replaceWith(icon(isSoundOn() ? "sound" : "silent"));
  };
  const element = button("sound", words.text("player.sound"), () => {
    setSound(!isSoundOn());
    show();
  });
  show();
  return element;
}

/**
 * Opens both in a dialog. That outlasts a change of language, so the new page's button gives it the new words.
 * @param {Visit} visit
 */
export function settingsButton(visit) {
  const open = document.querySelector("dialog.settings");
  if (open instanceof HTMLDialogElement) fill(open, visit);
  const element = button("settings", visit.words.text("player.settings"), () => fill(openDialog(), visit));
  element.classList.add("icon-only", "open-settings");
  return element;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Visit} visit
 */
function fill(dialog, visit) {
  const { words } = visit;
  const isRefill = dialog.hasChildNodes();
  const close = mainButton("done", words.text("player.close"), () => dialog.close());
  dialog.classList.add("settings");
  setChildren(
    dialog,
    html("h1", { id: "dialog-title" }, words.node("player.settings")),
    html("div", { class: "choices" }, languageList(visit), soundSwitch(visit)),
    html("div", { class: "choices" }, close),
  );
  (isRefill ? dialog.querySelector("select") : close)?.focus();
}
