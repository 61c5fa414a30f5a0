format: 1
title: Playtest
worlds:
  - {id: yard, name: Yard, levels: [hoard]}
