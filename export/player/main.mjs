/** Loads the bundle, and shows whatever the address points to. */

import { loadBundle } from "../runtime/index.mjs";
import { showFailure } from "./failure.mjs";
import { BUNDLE_FOLDER, showWaiting } from "./game.mjs";
import { playBoard, playWorld } from "./journey.mjs";
import { watchForKeyboard } from "./keyboard.mjs";
import { showMenu } from "./menu.mjs";
import { currentPlace } from "./place.mjs";
import { saved } from "./saved.mjs";
import { wakeSound } from "./sound.mjs";
import { guardAgainstEchoes } from "./taps.mjs";
import { chooseLocale, Words } from "./words.mjs";

/** @import { Game } from "./game.mjs" */
/** @import { Place } from "./place.mjs" */

const loading = loadBundle(BUNDLE_FOLDER);
// The failure is shown below, once there are words for it.
loading.catch(() => {});
const english = await (await fetch(new URL("english.json", import.meta.url))).json();

let visit = new AbortController();
/** @type {Place} */
let lastPlace = {};

async function followAddress() {
  visit.abort();
  visit = new AbortController();
  const [{ signal }, place, cameFrom] = [visit, currentPlace(), lastPlace];
  lastPlace = place;
  let words = new Words(english);
  showWaiting();
  try {
    const bundle = await loading;
    const locale = chooseLocale(bundle.manifest, [place.lang ?? "", saved("language"), ...navigator.languages]);
    words = new Words(english, await bundle.text(locale));
    await goTo({ bundle, words, signal }, place, cameFrom);
  } catch (error) {
    if (!signal.aborted) showFailure({ words, signal }, error);
  }
}

/**
 * @param {Game} game
 * @param {Place} place
 * @param {Place} cameFrom
 */
async function goTo(game, { world: worldId, level, turn }, cameFrom) {
  const { worlds, boards } = game.bundle.manifest;
  const world = worlds.find(({ id }) => id === worldId);
  if (level && Object.hasOwn(boards, level)) await playBoard(game, level, Number.parseInt(turn ?? "", 10) & 3);
  else if (world && !level) await playWorld(game, world);
  else showMenu(game, cameFrom, Boolean(level || worldId));
}

watchForKeyboard();
guardAgainstEchoes();
addEventListener("hashchange", followAddress);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);
followAddress();
