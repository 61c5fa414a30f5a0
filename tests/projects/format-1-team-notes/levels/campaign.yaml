format: 1
title: Team notes
worlds:
  - {id: yard, name: Yard, levels: [trove]}
