/**
 * The plays that this browser keeps. Each has a key of its own, so that two tabs never write over each other's.
 * Local storage is written at once, so a tab that closes the next moment has lost nothing.
 */

import { SCOPE } from "./tester.mjs";

/** @import { Replay } from "../../runtime/index.mjs" */

/**
 * @typedef {object} Play
 * @property {Replay & {play_id: string}} replay
 * @property {number} order
 * @property {number} [heldFor] The id of the run that may still spend Shields on it.
 * @property {string} [refusal] Why the server will never take it.
 */

/** So a playtest never sends what was played on a page that promised to send nothing. */
const PREFIX = `arkadia.play.${SCOPE}#`;
/** Plays never take the last of the storage, which runs and attempts need. */
const SPARE = { key: "arkadia.spare", characters: 200_000 };

/** @type {Map<string, Play>} Those that the storage would not take, by key. They end with the page. */
const unstored = new Map();
const changes = new EventTarget();

/** @param {Play} play */
const keyOf = (play) => PREFIX + play.replay.play_id;

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @returns {Play | undefined}
 */
function read(key) {
  try {
    const play = unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "");
    return keyOf(play) === key ? play : undefined;
  } catch {
    return undefined;
  }
}

/** Oldest first. */
export function keptPlays() {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].flatMap((key) => read(key) ?? []).sort((one, other) => one.order - other.order);
}

/** @param {Play} play */
export function keep(play) {
  const key = keyOf(play);
  try {
    try {
      if (!localStorage.getItem(key)) localStorage.setItem(SPARE.key, " ".repeat(SPARE.characters));
      localStorage.setItem(key, JSON.stringify(play));
      unstored.delete(key);
    } finally {
      localStorage.removeItem(SPARE.key);
    }
  } catch {
    unstored.set(key, play);
  }
  tellOfChange();
}

/**
 * Does nothing to a play that has been sent or forgotten meanwhile.
 * @param {Play} play
 * @param {Partial<Play>} fields
 */
export function amend(play, fields) {
  const present = read(keyOf(play));
  if (present) keep({ ...present, ...fields });
}

/** @param {Play[]} plays */
export function drop(plays) {
  const stored = new Set(storedKeys());
  for (const key of plays.map(keyOf)) {
    unstored.delete(key);
    if (stored.has(key)) localStorage.removeItem(key);
  }
  tellOfChange();
}

/** @param {Play} play */
export function isStored(play) {
  return !unstored.has(keyOf(play));
}

export function tellOfChange() {
  changes.dispatchEvent(new Event("change"));
}

/**
 * Changes made in other tabs count too.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && tellOfChange());
