/** Starts the game, or says why it can't. This is no module, because a page opened from disk may not load any. */

{
  const explain = (/** @type {string} */ id) => {
    document.getElementById("game")?.removeAttribute("aria-busy");
    document.getElementById(id)?.removeAttribute("hidden");
  };
  if (location.protocol === "file:") {
    explain("from-disk");
  } else {
    import("./main.mjs").catch((error) => {
      document.getElementById("no-start-cause")?.append(String(error));
      explain("no-start");
    });
  }
}
