format: 1
title: Not drawn
language: en
worlds:
  - {id: world-1, name: First world, levels: [sea]}
stages: [beach]
