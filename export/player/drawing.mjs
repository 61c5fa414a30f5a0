/** Drawing on the blank screen against the clock: the tools, their keys, and the end. */

import { button, mainButton } from "./controls.mjs";
import { askFirst } from "./dialog.mjs";
import { announce, html } from "./dom.mjs";
import { TAP_MS } from "./fingers.mjs";
import { followKeys } from "./keyboard.mjs";
import { Pad } from "./pad.mjs";
import { followPointer } from "./pointer.mjs";
import { guardPlaceOf } from "./taps.mjs";

/** @import { Ink, Stroke } from "./ink.mjs" */
/** @import { Sheet } from "./sheet.mjs" */
/** @import { Table } from "./table.mjs" */
/** @import { Timer } from "./timer.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Sheet} screen
 * @param {Timer} timer
 * @param {Ink} ink
 * @param {boolean} expectsTaps Whether the level asks for dots.
 * @returns {Promise<Stroke[]>} The ink that is there when the player is done, or time is up.
 */
export function draw(words, table, screen, timer, ink, expectsTaps) {
  const step = table.beginStep();
  const pad = new Pad(screen, timer, ink, showTools);
  const pen = button("pen", words.text("player.pen"), () => pad.useEraser(false));
  const eraser = button("eraser", words.text("player.eraser"), () => pad.useEraser(true));
  const undo = button("undo", words.text("player.undo"), () => pad.undo());
  const clear = button("clear", words.text("player.clear"), () => pad.clear());

  function showTools() {
    pen.setAttribute("aria-pressed", String(!pad.isErasing));
    eraser.setAttribute("aria-pressed", String(pad.isErasing));
    // Not `disabled`, which would throw the keyboard's focus out.
    undo.setAttribute("aria-disabled", String(!pad.ink.canUndo));
    clear.setAttribute("aria-disabled", String(!pad.ink.strokes.length));
  }

  return new Promise((resolve) => {
    const finish = () => {
      // In this order, so that a thumb that is still on the screen is taken back first.
      step.abort();
      pad.end();
      if (timer.isOver) announce(words.text("player.time-up"));
      resolve(pad.ink.strokes);
    };
    const done = mainButton("done", words.text("player.done"), () =>
      pad.ink.strokes.length ? finish() : askFirst(blankQuestion(words), step.signal, finish),
    );
    showTools();
    table.offer(html("div", { class: "tools" }, pen, eraser, undo, clear), done);
    followShortcuts(
      { p: pen, e: eraser, "Control+z": undo, Delete: clear, Backspace: clear, Enter: done },
      step.signal,
    );
    const rested = () => table.remark(words.node("player.resting"));
    const isStroking = followPointer(screen, Object.assign(pad, { expectsTaps, rested }), step.signal, "end");
    followSecondFinger([pen, eraser, undo, clear, done], isStroking, step.signal);
    followKeys(screen, pad, step.signal, words.node("player.keys"));
    screen.element.setAttribute("aria-label", words.text("player.screen"));
    screen.element.focus();
    timer.run(step.signal, () => {
      guardPlaceOf(done);
      finish();
    });
  });
}

/**
 * @param {Words} words
 * @returns {Parameters<typeof askFirst>[0]}
 */
function blankQuestion(words) {
  return {
    heading: words.node("player.blank-question"),
    no: ["pen", words.text("player.keep-drawing")],
    yes: ["done", words.text("player.hand-in")],
  };
}

/**
 * A browser makes no click of a tap while another finger is down, so a resting thumb would lock the buttons.
 * @param {HTMLElement[]} buttons
 * @param {() => boolean} isStroking A touch during a stroke is the side of the hand.
 * @param {AbortSignal} signal
 */
function followSecondFinger(buttons, isStroking, signal) {
  for (const element of buttons) {
    let landed = -Infinity;
    /** @param {TouchEvent} event */
    const land = ({ touches, timeStamp }) => {
      landed = touches.length > 1 && !isStroking() ? timeStamp : -Infinity;
    };
    /** @param {TouchEvent} event */
    const lift = (event) => {
      const { clientX, clientY } = event.changedTouches[0];
      const isStillOn = element.contains(document.elementFromPoint(clientX, clientY));
      if (event.timeStamp - landed > TAP_MS || !isStillOn || isStroking()) return;
      if (event.cancelable) event.preventDefault();
      element.click();
    };
    element.addEventListener("touchstart", land, { signal, passive: true });
    element.addEventListener("touchend", lift, { signal });
  }
}

/**
 * @param {Record<string, HTMLElement>} buttons By their keys.
 * @param {AbortSignal} signal
 */
function followShortcuts(buttons, signal) {
  for (const element of Object.values(buttons)) {
    const keys = Object.keys(buttons).filter((each) => buttons[each] === element);
    element.setAttribute("aria-keyshortcuts", keys.join(" "));
  }
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    // On a keyboard with no Latin letters, a key goes by its place.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const keys = (event.ctrlKey || event.metaKey ? "Control+" : "") + (key.length === 1 ? key.toLowerCase() : key);
    const isForFocus = key === "Enter" && (event.repeat || document.activeElement?.matches("a, button"));
    if (!Object.hasOwn(buttons, keys) || event.altKey || isForFocus) return;
    event.preventDefault();
    buttons[keys].click();
  };
  addEventListener("keydown", press, { signal });
}
