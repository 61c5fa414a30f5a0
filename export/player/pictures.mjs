/** The boards' pictures. */

import { InputError } from "../runtime/index.mjs";
import { html } from "./dom.mjs";
import { fetchFile, inTime, urlOfFile } from "./fetching.mjs";

/** @import { Game } from "./game.mjs" */

/** A board never takes more of the window's longer side than this. */
const LARGEST_SHARE = 0.6;
const MOST_KEPT = 4;

/**
 * The latest pictures, by their addresses. A browser would ask the server again, which may be out of reach by then.
 * @type {Map<string, HTMLImageElement>}
 */
const kept = new Map();

/**
 * The hash keeps a cached picture of an earlier export from lying under new contours.
 * @param {Game} game
 * @param {string} path
 */
function urlOf({ bundle }, path) {
  if (!Object.hasOwn(bundle.manifest.files, path)) throw new Error(`manifest.json: does not list the picture ${path}`);
  return `${urlOfFile(path)}?${bundle.manifest.files[path].slice(0, 12)}`;
}

/**
 * @param {Game} game
 * @param {string} id
 */
export function thumbnail(game, id) {
  const { pictures, thumbnails = pictures } = game.bundle.manifest.boards[id];
  return html("img", { loading: "lazy", src: urlOf(game, thumbnails[game.words.locale]), alt: "", draggable: "false" });
}

/**
 * The smallest picture that is sharp on this display, once it has arrived.
 * @param {Game} game
 * @param {string} id
 * @returns {Promise<HTMLImageElement>}
 */
export async function loadPicture(game, id) {
  const { pictures, sizes = {} } = game.bundle.manifest.boards[id];
  const needed = LARGEST_SHARE * Math.max(innerWidth, innerHeight) * devicePixelRatio;
  const sides = Object.keys(sizes).map(Number);
  // Infinity if none is large enough, and the largest is taken.
  const side = Math.min(...sides.filter((each) => each >= needed));
  const path = (sizes[side] ?? pictures)[game.words.locale];
  const url = urlOf(game, path);
  const image = kept.get(url) ?? (await arrived(url, path));
  kept.delete(url);
  kept.set(url, image);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  image.alt = game.words.text("player.board");
  return image;
}

/**
 * @param {string} url
 * @param {string} file
 */
async function arrived(url, file) {
  const first = await inTime(file, imageAt(url));
  if (first) return first;
  // An image never tells why it failed. This throws for a lost connection or a missing file.
  await fetchFile(file);
  const second = await inTime(file, imageAt(url));
  if (!second) throw new InputError("is no picture", { file });
  return second;
}

/**
 * @param {string} src
 * @returns {Promise<HTMLImageElement | null>}
 */
function imageAt(src) {
  const image = html("img", { src, draggable: "false" });
  return new Promise((resolve) => {
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => resolve(null));
  });
}
