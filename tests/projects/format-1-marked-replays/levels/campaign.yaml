format: 1
title: Marked replays
worlds:
  - {id: yard, name: Yard, levels: [hoard]}
