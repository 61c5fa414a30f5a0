format: 1
language: en
worlds:
  - {id: harbour, name: Harbour, levels: [dash]}
