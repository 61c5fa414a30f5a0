/** A pen for those without a pointer: the arrows move it over a sheet, and Space puts it down and lifts it. */

import { html, styled } from "./dom.mjs";

/** @import { Gesture } from "./pointer.mjs" */
/** @import { Sheet } from "./sheet.mjs" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Shares of the sheet. */
const [STEP, SMALL_STEP] = [0.025, 0.005];

/** Marks the page while it is steered by keys, so that nobody else sees this pen. */
export function watchForKeyboard() {
  const { classList } = document.documentElement;
  addEventListener("keydown", ({ key }) => /^(Tab|Enter| |Arrow.*)$/.test(key) && classList.add("by-keys"), true);
  addEventListener("pointerdown", () => classList.remove("by-keys"), true);
}

/**
 * @param {Sheet} sheet
 * @param {Gesture} gesture
 * @param {AbortSignal} signal
 * @param {Node} help Shown and read aloud when the keyboard brings the focus to the sheet.
 * @param {number[]} start Shares of the sheet's width and height.
 */
export function followKeys(sheet, gesture, signal, help, [across, down] = [0.5, 0.5]) {
  const { element } = sheet;
  const cursor = styled(html("div", { class: "key-cursor" }), { x: across, y: down });
  const note = html("p", { id: "key-help", class: "key-help" }, help);
  element.append(cursor, note);
  element.tabIndex = 0;
  element.setAttribute("role", "application");
  element.setAttribute("aria-describedby", note.id);

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, event.key)) {
      const [dx, dy] = ARROWS[event.key].map((sign) => sign * (event.shiftKey ? SMALL_STEP : STEP));
      [across, down] = [across + dx, down + dy].map((share) => Math.min(1, Math.max(0, share)));
      styled(cursor, { x: across, y: down });
      if (cursor.classList.contains("down")) gesture.move(sheet.pointAt(across, down), 0);
    } else if (event.key === " ") {
      if (event.repeat) return;
      if (cursor.classList.toggle("down")) gesture.begin(sheet.pointAt(across, down), false, 0);
      else gesture.end();
    } else if (event.key === "Escape") {
      cursor.classList.remove("down");
      gesture.cancel();
    } else {
      return;
    }
    element.classList.add("keyed");
    event.preventDefault();
  }

  element.addEventListener("keydown", press, { signal });
  signal.addEventListener("abort", () => {
    for (const part of [cursor, note]) part.remove();
    for (const name of ["tabindex", "role", "aria-describedby", "aria-label"]) element.removeAttribute(name);
  });
}
