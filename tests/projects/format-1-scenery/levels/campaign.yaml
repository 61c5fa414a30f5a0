format: 1
language: en
worlds:
  - {id: meadow, name: Meadow, levels: [lawn]}
stages: [pond]
