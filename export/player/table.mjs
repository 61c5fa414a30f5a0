/** The page that a board is played on: a bar of facts, the board, a place beside it, and a bar of buttons. */

import { button, labelled, linkButton, number } from "./controls.mjs";
import { animate, announce, html, setChildren, styled } from "./dom.mjs";
import { showPage } from "./game.mjs";
import { icon } from "./icons.mjs";
import { linkTo } from "./place.mjs";
import { pointsFor, scoreOf } from "./run.mjs";
import { settingsButton } from "./settings.mjs";
import { Sheet } from "./sheet.mjs";

/** @import { Level, Stage } from "../runtime/index.mjs" */
/** @import { Child } from "./dom.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Run } from "./run.mjs" */
/** @import { Words } from "./words.mjs" */

/** Below this width in pixels, text beside the board would be too narrow to read. */
const WIDE_ENOUGH_FOR_TEXT = 460;
/** There, the board leaves its place above the text only to grow by this much. */
const WORTH_MOVING = 1.25;
/** A level's board gets half of the room, as its screen does. A stage has no screen. */
const STAGE_SHARE = 0.62;
const REMARK_MS = 3500;
/** Less than this out of sight is only the panel's margin. */
const HIDDEN_PIXELS = 12;

export class Table {
  #near = html("div", { class: "half near" });
  #far = html("div", { class: "half far" });
  #halves = html("div", { class: "halves" }, this.#near, this.#far);
  #facts = html("div", { class: "facts" });
  #actions = html("div", { class: "actions" });
  #hasText = true;
  #share;
  #words;
  #run;
  /** The middle of the top bar. */
  centre = html("div", { class: "centre" });
  /** Stays in sight beside the screen. */
  aside = html("div", { class: "aside" });

  /**
   * Shows itself.
   * @param {Game} game
   * @param {Level | Stage} board
   * @param {Run} run
   * @param {number} turns
   */
  constructor(game, { id, board, text, format }, run, turns) {
    const { words } = game;
    this.#words = words;
    this.#run = run;
    this.#share = format === "arkadia.stage" ? STAGE_SHARE : 0.5;
    this.board = new Sheet(board, "board", turns);
    this.#near.append(this.board.element);
    const menu = linkButton("menu", words.text("player.menu"), linkTo());
    menu.classList.add("icon-only");
    const name = html("h1", {}, html("small", {}, words.node(text?.label)), words.node(text?.title, id));
    this.element = html(
      "div",
      { class: "table" },
      html("header", {}, html("div", { class: "name" }, menu, settingsButton(game), name), this.centre, this.#facts),
      this.#halves,
      html("footer", {}, this.aside, this.#actions),
    );
    styled(this.element, { width: board.width, height: board.height });
    /** Aborts when the table is left. */
    this.signal = showPage(game, this.element, words.text(text?.title, id));
    this.showScore(0, 0);
    this.turnTo(turns);
    const watcher = new ResizeObserver(() => this.#arrange());
    watcher.observe(this.#halves);
    this.signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** For a step of play: aborting it, or leaving the table, ends whatever listens to its signal. */
  beginStep() {
    this.signal.throwIfAborted();
    const step = new AbortController();
    this.signal.addEventListener("abort", () => step.abort(), { signal: step.signal });
    return step;
  }

  /**
   * Says something over the board's edge for a moment.
   * @param {HTMLElement} text
   */
  remark(text) {
    this.element.querySelector(".remark")?.remove();
    const remark = this.board.element.appendChild(html("p", { class: "remark" }, text));
    announce(text.textContent ?? "");
    setTimeout(() => remark.remove(), REMARK_MS);
  }

  /**
   * Tells whoever tries to draw on the board what to do instead.
   * @param {string} key
   * @param {AbortSignal} signal
   * @param {HTMLElement[]} others They take no ink either.
   */
  answerTouches(key, signal, ...others) {
    for (const element of [this.board.element, ...others]) {
      element.addEventListener("pointerdown", () => this.remark(this.#words.node(key)), { signal });
    }
    signal.addEventListener("abort", () => this.element.querySelector(".remark")?.remove());
  }

  /** @param {number} turns */
  turnTo(turns) {
    this.board.turns = turns;
    this.#arrange();
  }

  /** Shows the board's last quarter turn. */
  showTurning() {
    const frames = [{ transform: "rotate(-90deg) scale(0.7)" }, { transform: "none" }];
    animate(this.board.element, frames, { duration: 600, easing: "ease-in-out" });
  }

  /** Side by side or one above the other, whichever makes the board larger. */
  #arrange() {
    const { board, turns } = this.board;
    const [across, down] = turns % 2 ? [board.height, board.width] : [board.width, board.height];
    const { width, height } = this.#halves.getBoundingClientRect();
    const gap = Number.parseFloat(getComputedStyle(this.#halves).gap) || 0;
    const beside = Math.min((this.#share * (width - gap)) / across, height / down);
    const above = Math.min(width / across, (this.#share * (height - gap)) / down);
    const isNarrow = width < WIDE_ENOUGH_FOR_TEXT && height > width;
    const isStacked = isNarrow ? this.#hasText || above * WORTH_MOVING > beside : above > beside;
    const unit = isStacked ? above : beside;
    this.#halves.classList.toggle("stacked", isStacked);
    styled(this.element, { across, down, turns, share: this.#share, unit: `${unit}px`, pixel: 1 / unit });
  }

  /**
   * The run's score and Shields, as they will be if this attempt stands.
   * @param {number} total
   * @param {number} shieldsUsed
   */
  showScore(total, shieldsUsed) {
    const [run, words] = [this.#run, this.#words];
    const score = scoreOf(run) + pointsFor(total);
    if (!run.isWorld) {
      const label = words.node("player.practice");
      // A goblin's stage adds to the level that won it.
      const face = run.earnings.length ? labelled(label, score) : label;
      setChildren(this.#facts, html("span", { class: "tag practice" }, face));
      return;
    }
    const shields = run.shields - shieldsUsed;
    const steps = run.levels.map((_, place) => html("i", { class: place < run.played ? "passed" : undefined }));
    const shieldName = html("span", { class: "unseen" }, words.node("token.shield.name"), " ");
    setChildren(
      this.#facts,
      html("span", { class: "steps" }, ...steps),
      shields > 0 && html("span", { class: "tag shields" }, icon("shield"), shieldName, number(shields)),
      html("span", { class: "tag score" }, labelled(words.node("player.score"), score)),
    );
  }

  /**
   * Puts text beside the board.
   * @param {string} kind
   * @param {Child[]} content
   */
  showPanel(kind, ...content) {
    const panel = html("section", { id: "panel", class: `panel ${kind}`, tabindex: 0 }, ...content);
    this.#showBeside(panel, true);
    this.#far.append(moreButton(this.#words, panel));
  }

  /** @param {Sheet} screen */
  showScreen(screen) {
    this.#showBeside(screen.element, false);
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} hasText
   */
  #showBeside(element, hasText) {
    this.#far.replaceChildren(element);
    this.#hasText = hasText;
    this.#arrange();
  }

  /** @param {Sheet} screen */
  lay({ element }) {
    this.#near.append(element);
    element.classList.add("laid");
  }

  /** @param {Sheet} screen */
  async slideOver(screen) {
    const { element } = screen;
    const from = element.getBoundingClientRect();
    this.lay(screen);
    const to = element.getBoundingClientRect();
    const away = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const frames = [
      { transform: away, backgroundColor: "#fff", easing: "ease-out" },
      { transform: `${away} scale(1.04)`, backgroundColor: "#fffc", offset: 0.18, easing: "ease-in-out" },
      { transform: "scale(1.04)", backgroundColor: "#fff6", offset: 0.8, easing: "ease-in" },
      { transform: "none", backgroundColor: "#fff0" },
    ];
    await animate(element, frames, { duration: 1300 });
  }

  /**
   * The main button takes the focus, and has the panel read aloud.
   * @param {Child[]} buttons
   */
  offer(...buttons) {
    const main = setChildren(this.#actions, ...buttons).querySelector("button.main");
    if (!(main instanceof HTMLElement)) return;
    if (this.#hasText) main.setAttribute("aria-describedby", "panel");
    main.focus();
  }
}

/**
 * Shows while some of a panel's text is out of sight, since a phone shows no scroll bar.
 * @param {Words} words
 * @param {HTMLElement} panel
 */
function moreButton(words, panel) {
  const more = button("down", words.text("player.more"), () => panel.scrollBy(0, 0.7 * panel.clientHeight));
  more.classList.add("more");
  // Keys scroll the panel itself.
  more.tabIndex = -1;
  const show = () => {
    more.hidden = panel.scrollHeight - panel.clientHeight - panel.scrollTop < HIDDEN_PIXELS;
  };
  const watcher = new ResizeObserver(show);
  for (const part of [panel, ...panel.children]) watcher.observe(part);
  panel.addEventListener("scroll", show);
  show();
  return more;
}
