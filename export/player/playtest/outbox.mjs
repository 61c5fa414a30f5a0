/** Sends kept plays to a collecting server. One is dropped only when the server says that it has it. */

import { amend, drop, keptPlays, onChange, tellOfChange } from "./kept.mjs";
import { COLLECTOR } from "./tester.mjs";

/** @import { Play } from "./kept.mjs" */

/** @typedef {"no-answer" | "old-link" | "no-room"} Obstacle */

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [2000, 30_000];
const PATIENCE_MS = 30_000;
/** After so many failures a play lets the others go first, in case it is the cause. */
const TRIES_IN_TURN = 3;
/** @type {Record<number, Obstacle>} */
const OBSTACLES = { 403: "old-link", 507: "no-room" };

let isOpen = false;
/** @type {Obstacle | undefined} */
let obstacle;
let isSending = false;
let [pauseMs, timer] = [FIRST_PAUSE_MS, 0];
/** @type {Map<string, number>} */
const failures = new Map();

/** Why the last try failed, if it did. */
export function lastObstacle() {
  return obstacle;
}

/** For once the tester has agreed. */
export function openOutbox() {
  if (isOpen || !COLLECTOR) return;
  isOpen = true;
  addEventListener("online", send);
  document.addEventListener("visibilitychange", () => (document.hidden ? sendHeld() : send()));
  addEventListener("pagehide", sendHeld);
  // Another tab sends its own plays, unless it is closed first.
  onChange(() => !timer && !isSending && nextPlay() && sendLater());
  send();
}

/**
 * A page that goes out of sight may never run again, so its plays stop waiting for a Shield.
 * They stay in the outbox, since nobody may be here for the answer, and a browser may refuse so late a request.
 */
function sendHeld() {
  for (const play of keptPlays().filter((each) => each.heldFor)) {
    amend(play, { heldFor: undefined });
    post(play, true);
  }
  send();
}

function nextPlay() {
  const turn = (/** @type {Play} */ { replay }) => Math.floor((failures.get(replay.play_id) ?? 0) / TRIES_IN_TURN);
  return keptPlays()
    .filter((play) => !play.heldFor && !play.refusal)
    .sort((one, other) => turn(one) - turn(other))
    .at(0);
}

/** Chance keeps a room full of phones from coming back all at once. */
function sendLater(leastMs = 0) {
  timer = setTimeout(send, Math.max(leastMs, pauseMs) + 1000 * Math.random());
}

/** Sends all that waits, one by one, until something is in the way. */
export async function send() {
  if (!isOpen || isSending) return;
  clearTimeout(timer);
  [isSending, timer] = [true, 0];
  for (let play = nextPlay(); play; play = nextPlay()) {
    const { status, answer, waitMs } = await post(play);
    if (answer?.kept !== true && answer?.retry !== false) {
      failures.set(play.replay.play_id, (failures.get(play.replay.play_id) ?? 0) + 1);
      obstacle = (answer && OBSTACLES[status]) || "no-answer";
      sendLater(waitMs);
      pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
      break;
    }
    if (answer.kept === true) drop([play]);
    else amend(play, { refusal: String(answer.cause || status) });
  }
  if (!timer) [obstacle, pauseMs] = [undefined, FIRST_PAUSE_MS];
  isSending = false;
  tellOfChange();
}

/**
 * There is no answer if the connection fails, or if something else speaks for the server, such as a hotel's login page.
 * @param {Play} play
 * @param {boolean} [keepalive] Lets the request outlast the page, which browsers allow up to 64 KiB.
 * @returns {Promise<{status: number, answer?: {kept?: unknown, retry?: unknown, cause?: unknown}, waitMs?: number}>}
 */
async function post({ replay }, keepalive = false) {
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(String(COLLECTOR), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(replay),
      signal: request.signal,
      keepalive,
    });
    const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    return { status: response.status, answer: await response.json(), waitMs };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(deadline);
  }
}
