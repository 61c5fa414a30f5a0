/** Who is playing. Each name has its own attempts, runs and best scores, and gets them back when it is given again. */

import { save, saved } from "../saved.mjs";

/** Where a collecting server takes plays. Any other host names no place, and nothing is sent. */
export const COLLECTOR = document.querySelector('meta[name="arkadia-collect"]')?.getAttribute("content");
const FOLDER = location.pathname.replace(/index\.html$/, "");
/** Games in different folders of one host share its storage. A playtest has its own port, and outlasts a new link. */
export const SCOPE = COLLECTOR ? "playtest/" : FOLDER;
export const LONGEST_NAME = 40;

const TESTERS = `testers.${SCOPE}`;

/**
 * The one who is playing comes first. On a static host the very first has no name until they give one.
 * @returns {{name: string, number: number}[]}
 */
function testers() {
  try {
    const list = JSON.parse(saved(TESTERS));
    if (list.length && list.every((/** @type {{name: unknown}} */ { name }) => typeof name === "string")) return list;
  } catch {
    // Nobody has given a name yet.
  }
  return [{ name: "", number: 0 }];
}

export function testerName() {
  return testers()[0].name;
}

/** Nothing is played or sent on a playtest's link until somebody has read what is kept, and agreed. */
export function mustBeAsked() {
  return Boolean(COLLECTOR) && (saved("agreed") !== FOLDER || !testerName());
}

/** The name that plays from before any name was given belong to. */
export function firstName() {
  return testers().find(({ number }) => number === 0)?.name ?? "";
}

/**
 * The name under which to save something for the present tester alone.
 * @param {string} name
 */
export function personal(name) {
  const [{ number }] = testers();
  return COLLECTOR || number ? `tester.${SCOPE}${number}.${name}` : name;
}

/**
 * One line, or nothing if none of it would be seen.
 * @param {string} typed
 */
export function cleanName(typed) {
  const line = typed
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) ? [...line].slice(0, LONGEST_NAME).join("").trim() : "";
}

/** @param {string} name A clean one. Its letter case does not make another person. */
export function becomeTester(name) {
  const named = testers().filter((each) => each.name);
  const tester = named.find((each) => each.name.toLowerCase() === name.toLowerCase()) ?? { name, number: named.length };
  if (COLLECTOR) save("agreed", FOLDER);
  save(TESTERS, JSON.stringify([tester, ...named.filter((each) => each !== tester)]));
}

/** @param {() => void} listener Called when the next person gives their name in another tab. */
export function onTesterChangedElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.endsWith(TESTERS) && listener());
}

/**
 * Counts one more attempt, and gives its number.
 * @param {string} level
 */
export function nextAttempt(level) {
  const name = personal(`attempts.${SCOPE}${level}`);
  const attempt = (Number(saved(name)) || 0) + 1;
  save(name, String(attempt));
  return attempt;
}
