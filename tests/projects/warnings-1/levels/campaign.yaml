# The boards raise every warning that a designer can accept, and they accept each one.
format: 1
title: Accepted warnings
worlds:
  - {id: yard, name: Yard, levels: [items, rings, boxes, walls]}
stages: [beach]
