/** What the browser keeps between visits: settings, runs and best scores. The game runs without it too. */

const PREFIX = "arkadia.";

/**
 * What the browser's storage refused. The tab's history has a copy, so it outlasts a reload.
 * @type {Map<string, string>}
 */
const unstored = new Map(history.state?.unstored);

/** @param {string} name */
export function saved(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value Empty to forget it.
 */
export function save(name, value) {
  try {
    if (value) localStorage.setItem(PREFIX + name, value);
    else localStorage.removeItem(PREFIX + name);
    if (unstored.delete(name)) markHistory();
  } catch {
    unstored.set(name, value);
    markHistory();
  }
}

/** Whether what is saved will still be there when the tab has been closed. */
export function isLasting() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "1");
    localStorage.removeItem(`${PREFIX}probe`);
    return !unstored.size;
  } catch {
    return false;
  }
}

/**
 * Notes something on the present entry of the tab's history.
 * @param {{runId?: number, isSeen?: boolean}} marks
 */
export function markHistory(marks = {}) {
  try {
    history.replaceState({ ...history.state, ...marks, unstored: [...unstored] }, "");
  } catch {
    // Browsers limit how often and how much. The next mark brings it up to date.
  }
}

/**
 * @param {() => void} listener Called when another tab may have saved something.
 * @param {AbortSignal} signal
 */
export function onSavedElsewhere(listener, signal) {
  addEventListener("storage", listener, { signal });
  // A page that was frozen for the Back button heard nothing meanwhile.
  addEventListener("pageshow", listener, { signal });
}
