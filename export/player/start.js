/** Starts the game, or says why it can't. This is no module, because a page opened from disk may not load any. */

{
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** The words that the export wrote into the page, in the player's language if it has that. */
  const wordsAtHand = () => {
    /** @type {import("../runtime/index.mjs").Text[]} */
    const texts = JSON.parse(byId("first-words").textContent || "[]");
    const wishes = [new URLSearchParams(location.hash.slice(1)).get("lang")];
    try {
      wishes.push(localStorage.getItem("arkadia.language"));
    } catch {
      // Then the browser's languages decide.
    }
    const plain = (/** @type {string | null} */ code) => (code || "").toLowerCase().replace(/_/g, "-");
    const matches = [...wishes, ...navigator.languages]
      .map(plain)
      .flatMap((wish) => [
        ...texts.filter(({ language }) => plain(language) === wish),
        ...texts.filter(({ language }) => plain(language).split("-")[0] === wish.split("-")[0]),
      ]);
    return matches[0] || texts[0];
  };

  const explain = (/** @type {string} */ id) => {
    const { language, direction, strings } = wordsAtHand();
    Object.assign(document.documentElement, { lang: language, dir: direction });
    for (const part of document.querySelectorAll("[data-word]"))
      part.textContent = strings[part.getAttribute("data-word") || ""];
    for (const notice of ["from-disk", "no-start", "no-connection"]) byId(notice).hidden = notice !== id;
    byId("game").removeAttribute("aria-busy");
  };

  const isInReach = () =>
    fetch("player/start.js", { cache: "no-store" }).then(
      ({ status }) => status < 502,
      () => false,
    );

  /** Only a reload makes a browser ask for a module again. With no connection it would show the browser's own error. */
  const tryAgain = async () => ((await isInReach()) ? location.reload() : explain("no-connection"));

  const start = async () => {
    // WebKit runs a deferred script before the styles have arrived.
    if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
    // Without its styles the board would not lie under the ink.
    for (const { sheet, href } of document.querySelectorAll(/** @type {"link"} */ ("link[rel=stylesheet]")))
      if (!sheet?.cssRules.length) throw new Error(`${href} could not be loaded`);
    await import("./main.mjs");
  };

  if (location.protocol === "file:") {
    explain("from-disk");
  } else {
    start().catch(async (error) => {
      byId("no-start-cause").append(String(error));
      for (const retry of document.querySelectorAll(".notice button")) retry.addEventListener("click", tryAgain);
      addEventListener("online", tryAgain);
      explain((await isInReach()) ? "no-start" : "no-connection");
    });
  }
}
