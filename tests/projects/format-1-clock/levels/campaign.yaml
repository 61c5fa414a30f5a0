format: 1
language: en
worlds:
  - {id: sea, name: Sea, levels: [dash]}
