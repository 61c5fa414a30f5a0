/** Buttons, links and numbers. */

import { html } from "./dom.mjs";
import { icon } from "./icons.mjs";

/** @import { IconName } from "./icons.mjs" */

/**
 * @param {IconName} name
 * @param {string} label Where room is short it is only read aloud, and shown as a tooltip.
 * @param {() => void} action
 */
export function button(name, label, action) {
  const element = html("button", { type: "button", class: "button", title: label }, ...face(name, label));
  element.addEventListener("click", () => action());
  return element;
}

/**
 * The button that moves the game on.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} action
 */
export function mainButton(name, label, action) {
  const element = button(name, label, action);
  element.classList.add("main");
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function linkButton(name, label, href, isMain = false) {
  return html("a", { class: isMain ? "button main" : "button", href, title: label }, ...face(name, label));
}

/**
 * @param {IconName} name
 * @param {string} label
 */
function face(name, label) {
  return [icon(name), html("bdi", { class: "label" }, label)];
}

/**
 * In the digits that boards are printed with, whatever the language.
 * @param {number} value
 */
export function number(value, isSigned = false) {
  const sign = value < 0 ? "−" : isSigned && value > 0 ? "+" : "";
  return html("bdi", { class: "number", dir: "ltr" }, sign + Math.abs(value));
}

/**
 * @param {Node} label
 * @param {number} value
 */
export function labelled(label, value) {
  return html("span", { class: "labelled" }, label, " ", number(value));
}
