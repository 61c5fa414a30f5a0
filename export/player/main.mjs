/** Loads the bundle, and shows whatever the address points to. */

import { loadBundle } from "../runtime/index.mjs";
import { showFailure } from "./failure.mjs";
import { fetchFile } from "./fetching.mjs";
import { showWaiting } from "./game.mjs";
import { playBoard, playWorld } from "./journey.mjs";
import { watchForKeyboard } from "./keyboard.mjs";
import { showMenu } from "./menu.mjs";
import { currentPlace, linkTo, putInAddress } from "./place.mjs";
import { watchPointers } from "./playtest/device.mjs";
import { askName } from "./playtest/naming.mjs";
import { openOutbox } from "./playtest/outbox.mjs";
import { releaseSettled } from "./playtest/recording.mjs";
import { mustBeAsked, onTesterChangedElsewhere } from "./playtest/tester.mjs";
import { markHistory, save, saved } from "./saved.mjs";
import { wakeSound } from "./sound.mjs";
import { guardAgainstEchoes } from "./taps.mjs";
import { chooseLocale, Words } from "./words.mjs";

/** @import { Bundle, Text } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Place } from "./place.mjs" */

const english = await (await fetch(new URL("english.json", import.meta.url))).json();
/**
 * The export wrote into the page the few words that are needed before the bundle's text has come.
 * @type {Text[]}
 */
const firstWords = JSON.parse(document.getElementById("first-words")?.textContent ?? "");

/** @type {Bundle | undefined} */
let bundle;
let shown = new AbortController();
/** @type {Game["sitting"]} */
let sitting = {};
/** @type {Place} */
let lastPlace = {};
let chosenLanguage = "";

function followAddress() {
  // Back and Forward do not undo a change of language.
  if (history.state?.isSeen && chosenLanguage) putInAddress({ lang: chosenLanguage });
  markHistory({ isSeen: true });
  const cameFrom = lastPlace;
  [sitting, lastPlace] = [{}, currentPlace()];
  show(cameFrom);
}

/** @param {string} locale */
function changeLanguage(locale) {
  chosenLanguage = locale;
  save("language", locale);
  putInAddress({ lang: locale });
  show();
}

/**
 * @param {Place} cameFrom
 * @param {boolean} isRetry Then the manifest is read again, since a new export may be what went wrong.
 */
async function show(cameFrom = {}, isRetry = false) {
  shown.abort();
  shown = new AbortController();
  const [{ signal }, place] = [shown, currentPlace()];
  const wishes = [place.lang ?? "", saved("language"), ...navigator.languages];
  let languages = firstWords.map(({ language }) => language);
  const likely = chooseLocale({ languages, source_language: languages[0] }, wishes);
  let words = new Words(english, firstWords[languages.indexOf(likely)]);
  showWaiting();
  try {
    if (!bundle || isRetry) bundle = await loadBundle(fetchFile);
    const loaded = bundle;
    languages = loaded.manifest.languages;
    words = new Words(english, await loaded.text(chooseLocale(loaded.manifest, wishes)));
    signal.throwIfAborted();
    await goTo({ bundle: loaded, words, signal, languages, changeLanguage, sitting }, place, cameFrom);
  } catch (error) {
    if (signal.aborted) return;
    await showFailure({ words, signal, languages, changeLanguage }, error);
    if (!signal.aborted) show(cameFrom, true);
  }
}

/**
 * @param {Game} game
 * @param {Place} place
 * @param {Place} cameFrom
 */
async function goTo(game, { world: worldId, level, turn, tester }, cameFrom) {
  if (tester || mustBeAsked()) await askName(game);
  if (tester) return location.replace(linkTo());
  openOutbox();
  releaseSettled(game);
  const { worlds, boards } = game.bundle.manifest;
  const world = worlds.find(({ id }) => id === worldId);
  if (level && Object.hasOwn(boards, level)) await playBoard(game, level, Number.parseInt(turn ?? "", 10) & 3);
  else if (world && !level) await playWorld(game, world);
  else showMenu(game, cameFrom, Boolean(level || worldId));
}

watchForKeyboard();
guardAgainstEchoes();
watchPointers();
// What this tab shows is the last tester's.
onTesterChangedElsewhere(() => {
  history.replaceState(history.state, "", linkTo());
  followAddress();
});
addEventListener("hashchange", followAddress);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);
followAddress();
