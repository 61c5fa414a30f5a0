format: 1
title: Themed
language: en
theme:
  base: classic
  general: {fill: "#fff8e6", ink: "#2b2135", edge: "#2b2135", corners: round, font: packaged}
  digits: {font: packaged}
  veil: {fill: "#ffffff", opacity: 0}
  label: {fill: "#3b3050", ink: "#fff8e6", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0, font: packaged, padding: 4}
  title: {fill: "#fff8e6", ink: "#2b2135", edge: "#2b2135", line: 100, corners: round, picture: theme/plate.svg, ends: 10, font: packaged, padding: 4}
  brief: {fill: "#fff8e6", ink: "#2b2135", edge: none, line: 100, corners: round, picture: none, ends: 0, font: packaged, padding: 4}
  light_ground: {fill: "#ecd9ad", edge: "#2b2135", line: 100, picture: none, ends: 0}
  dark_ground: {fill: "#3b3050", picture: none, ends: 0}
  mission_plate: {fill: "#fff8e6", ink: "#2b2135", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  adventure_plate: {fill: "#574a72", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  sole_field: {fill: "#bdea8b", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  several_field: {fill: "#23793f", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  gain_field: {fill: "#45bf55", ink: "#a8f0a0", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  trap_field: {fill: "#ee4b42", ink: "#ffb0a8", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  skull_field: {fill: "#a678ea", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  coin: {fill: "#cdeffd", rim: "#e09a1a", ink: "#2b2135", edge: "#2b2135", line: 100, picture: none}
  link: {ink: "#2b2135", picture: none}
  move: {ink: "#2b2135", picture: none}
  ring: {ink: "#2b2135", picture: none}
  mark: {ink: "#2b2135", picture: none}
  skull: {ink: "#ffffff", picture: none}
  hourglass: {fill: "#fff8e6", ink: "#2b2135", edge: "#2b2135", line: 100, picture: none}
  clock: {fill: "#fff8e6", ink: "#2b2135", edge: "#2b2135", line: 100, corners: round, picture: none, ends: 0}
  clock_symbol: {ink: "#2b2135", picture: none}
  start: {fill: "#fff8e6", ink: "#574a72", edge: "#2b2135", line: 100, picture: none}
  token: {fill: "#ffcb3d", ink: "#2b2135", picture: none}
  reward: {fill: "#f2b01e", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  penalty: {fill: "#8a90a6", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  goblin: {fill: "#93b51f", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  key: {fill: "#d99452", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  cage: {fill: "#22b5a0", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  button: {fill: "#f57fb6", ink: "#ffffff", edge: "#2b2135", line: 100, picture: none}
  zone: {line: 100, opacity: 34, picture: none}
  area: {fill: "#45bf55", line: 100, opacity: 34, picture: none}
  deadly: {fill: "#ee4b42", ink: "#ffffff", line: 100, opacity: 34, picture: none}
  orange: {fill: "#ff8a1f", picture: none}
  blue: {fill: "#2f8cff", picture: none}
  red: {fill: "#e8403a", picture: none}
  green: {fill: "#35b553", picture: none}
  yellow: {fill: "#f2cd1f", picture: none}
  purple: {fill: "#9a5be0", picture: none}
worlds:
  - {id: harbour, name: Harbour, levels: [quay]}
  - {id: reef, name: Reef, levels: [lagoon], theme: {base: ink-saver, general: {corners: square}, label: {corners: square}, title: {corners: square}, brief: {corners: square}, mission_plate: {corners: square}, adventure_plate: {corners: square}, sole_field: {corners: square}, several_field: {corners: square}, gain_field: {corners: square}, trap_field: {corners: square}, skull_field: {corners: square}, clock: {corners: square}}}
