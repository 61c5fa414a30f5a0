/** Arkadia's JavaScript runtime. index.d.mts describes what it offers; every other module is private. */

export { loadBundle } from "./src/bundle.mjs";
export { InputError } from "./src/errors.mjs";
export { explain, score } from "./src/scorer.mjs";
