/** The page's icons: outlines on a grid of 24. */

import { svg } from "./dom.mjs";

const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const OUTLINES = {
  again: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  boss: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  cage: "M5 20V11a7 7 0 0 1 14 0v9zM9.5 5v15M14.5 5v15",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  cross: "M6 6l12 12M18 6 6 18",
  done: "M4 13l5 5L20 6",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  eraser: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  flick: "M4 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 12l8-8M14 4h6v6",
  gain: `${CIRCLE}M12 8v8M8 12h8`,
  goblin: "M6 11l6-9 6 9zM6 11l-4 1 4 3c0 8 12 8 12 0l4-3-4-1M10 15v.1M14 15v.1",
  hidden: `${EYE}M4 20 20 4`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  language: `${CIRCLE}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  laser: "M13 2 5 14h6l-1 8 9-13h-6z",
  link: "M3 18a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M16 6a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M8 16l8-8",
  look: EYE,
  mark: "M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 3v3M12 18v3M3 12h3M18 12h3",
  memory: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  menu: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  missed: "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 20v.1",
  move: "M3 18a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M8 16c6 0 3-9 12-10M16 3l4 3-3 4",
  next: "M4 12h16M13 5l7 7-7 7",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  penalty: "M3 14a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 9l3-3M18 2v.1M22 6v.1M21 3v.1M7 14a3 3 0 0 1 3-3",
  play: "M7 4l13 8-13 8z",
  reward: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  ring: CIRCLE,
  settings: "M3 7h9M18 7h3M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 17h3M12 17h9M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  send: "M21 3 3 10l7 4 4 7zM21 3 10 14",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  silent: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  skull: "M8 21v-4c-7-4-4-14 4-14s11 10 4 14v4zM9 10v2M15 10v2M12 18v3",
  slide: "M3 3h12v12H3zM19 9h2v12H9v-2",
  sound: `${SPEAKER}M16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12`,
  tester: "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-9 16-9 16 0",
  trap: "M2 19l3.5-10L9 16l3-12 3 12 3.5-7L22 19z",
  turn: "M20 4v5h-5M19.5 9a8 8 0 1 0 .3 5",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: OUTLINES[name] }));
}
