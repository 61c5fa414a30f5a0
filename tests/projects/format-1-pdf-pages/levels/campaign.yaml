format: 1
title: pdf
language: en
worlds:
  - {id: world-1, name: First world, levels: [sea]}
stages: [beach]
