format: 1
language: en
worlds:
  - {id: yard, name: Yard, levels: [hoard]}
