/** The page that tells a tester what is kept and who gets it, and asks for a name. */

import { linkButton, mainButton } from "../controls.mjs";
import { html } from "../dom.mjs";
import { showPage } from "../game.mjs";
import { icon } from "../icons.mjs";
import { linkTo } from "../place.mjs";
import { languageList } from "../settings.mjs";
import { becomeTester, COLLECTOR, cleanName, LONGEST_NAME, mustBeAsked, testerName } from "./tester.mjs";

/** @import { Game } from "../game.mjs" */
/** @import { IconName } from "../icons.mjs" */

/**
 * @param {Game} game
 * @returns {Promise<void>} Resolves once there is a name.
 */
export function askName(game) {
  const { bundle, words } = game;
  const formerName = testerName();
  const field = html("input", {
    id: "tester-name",
    maxlength: LONGEST_NAME,
    // A new link asks the same person again.
    value: mustBeAsked() && formerName,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "name-advice",
  });
  const complaint = html("p", { class: "complaint", role: "alert" });
  /** @type {(name: IconName, key: string) => HTMLElement} */
  const point = (name, key) => html("li", {}, icon(name), words.node(key));
  const points = html(
    "ul",
    {},
    point("pen", "player.what-is-kept"),
    point(COLLECTOR ? "send" : "download", COLLECTOR ? "player.who-gets-it" : "player.nothing-is-sent"),
    Boolean(formerName) && point("again", "player.new-name-afresh"),
  );
  return new Promise((resolve) => {
    const accept = () => {
      const name = cleanName(field.value);
      if (!name) {
        complaint.replaceChildren(words.node("player.name-missing"));
        return field.focus();
      }
      becomeTester(name);
      resolve();
    };
    field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && accept());
    const answer = html(
      "div",
      { class: "answer" },
      html("label", { for: field.id }, words.node("player.choose-name")),
      field,
      html("p", { id: "name-advice" }, words.node("player.name-advice")),
      complaint,
      html(
        "div",
        { class: "choices" },
        !mustBeAsked() && linkButton("menu", words.text("player.menu"), linkTo()),
        mainButton("next", words.text(COLLECTOR ? "player.agree" : "player.continue"), accept),
      ),
    );
    const title = words.text(bundle.manifest.title);
    const heading = html("h1", {}, html("small", {}, words.node("player.playtest")), html("bdi", {}, title));
    const card = html("section", { class: "naming" }, points, answer);
    showPage(
      game,
      html("div", { class: "page welcome" }, html("header", {}, heading, languageList(game)), card),
      title,
    );
  });
}
