/** Where in the game the address points: `#world=ice`, `#level=2-6&turn=1&lang=pl`, `#tester=new`, or the menu. */

/** @typedef {{world?: string, level?: string, turn?: string, lang?: string, tester?: string}} Place */

/** @returns {Place} */
export function currentPlace() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * It keeps the language that the address names.
 * @param {Place} place
 */
export function linkTo({ lang = currentPlace().lang, ...place } = {}) {
  return `#${new URLSearchParams(lang ? { ...place, lang } : place)}`;
}

/**
 * Changes the address without going anywhere.
 * @param {Place} changes
 */
export function putInAddress(changes) {
  history.replaceState(history.state, "", linkTo({ ...currentPlace(), ...changes }));
}
